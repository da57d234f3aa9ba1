import type { Suite } from '../../../bench/figure.ts';
import { count, tally } from '../../../bench/sentences/tally.ts';
import { dateSpecs } from './date-specs.ts';
import { roundTrips } from './round-trips/play.ts';

const TRIPS = 10_000;
const TUNING_TRIPS = 1500;

/** The misses of one seed are shown, and another gives the figure. */
const sentences: Suite = async (context) => {
  const { limit = TRIPS, report } = context;
  const tuning = await roundTrips({ seed: 1, count: Math.min(limit, TUNING_TRIPS) });
  const unread = await roundTrips({ seed: 2, count: limit });
  const judged = [tuning, unread].flatMap((rows) => rows.map((row) => ({ ...row, unread: rows === unread })));
  tally('round-trips', judged, context);
  report({
    name: 'sentences-round-trips-wrong',
    unit: 'requests',
    ours: count(judged.slice(tuning.length), 'harmful'),
  });
  await dateSpecs(context);
};
export default sentences;
