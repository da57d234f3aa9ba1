import { icsOf, startRadicale } from '#test/radicale';
import { things } from '../../../bench/large/prose.ts';
import type { Tenfold } from '../../../bench/large/use.ts';
import { dayFrom } from '../test/setting.ts';

const EVENTS = 200;
/** The events lie evenly over this many days, half of them in the past. */
const DAYS = 730;
const ONE_SERIES_IN = 40;

export default {
  needs: 'radicale',
  async furnish({ client, scale, atEnd }) {
    const radicale = await startRadicale();
    atEnd(radicale.close);
    const titles = things(EVENTS * scale);
    const events = Array.from({ length: EVENTS * scale }, (_, n) => [
      `UID:${n}`,
      `SUMMARY:Collect the ${titles[n % titles.length]}`,
      `DTSTART:${dayFrom('UTC', Math.round(DAYS * (n / (EVENTS * scale) - 0.5)))}T${10 + (n % 9)}0000`,
      'DURATION:PT1H',
      ...(n % ONE_SERIES_IN === 0 ? ['RRULE:FREQ=WEEKLY'] : []),
    ]);
    const dentist = ['UID:dentist', 'SUMMARY:Dentist', `DTSTART:${dayFrom('UTC', 200)}T090000`];
    await radicale.send('PUT', 'home/', icsOf(...events, dentist));
    await client.call('calendar.add', { name: 'home', ...radicale.login });
  },
  uses: {
    'calendar-week': { request: "what's on my calendar next week", shows: /Collect the/ },
    'calendar-find': { request: 'when is the dentist', shows: /Dentist is/ },
  },
} satisfies Tenfold;
