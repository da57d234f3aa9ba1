import { markedIn } from '#agent/gate/marks';
import { type DayAsker, mayUse, type ToolOutput } from '#agent/index';
import { formatList } from '#language/formats';
import { plain } from '#language/sentence';
import { fit, secondsOf } from './fit.ts';
import { leftOut, nameOf, type Part, readPart } from './parts.ts';
import { say } from './say.ts';

/** With the greeting, it is under 40 seconds. */
const SECONDS = 35;
/** About as long as the greeting takes to say, so a listener waits for no source. */
export const PATIENCE_MS = 2400;
const CAVEAT_CHARACTERS = 130;

/** The chosen parts that the asker may hear, read all at once and cut to fit. */
export async function brief(
  all: Part[],
  asker: Omit<DayAsker, 'signal'>,
  patienceMs = PATIENCE_MS,
): Promise<ToolOutput> {
  const { db, device, language } = asker;
  const unwanted = await leftOut(db);
  const parts = all.filter(({ name, access }) => mayUse(device, access) && !unwanted.includes(name));
  const read = await Promise.allSettled(parts.map((part) => readPart(part, asker, patienceMs)));
  const reports = read.flatMap((one) => (one.status === 'fulfilled' && one.value) || []);
  const down = parts.filter((_, at) => read[at]?.status === 'rejected').map((part) => nameOf(part, language));
  const failed = down.length > 0 ? say(language, 'down', { parts: formatList(language, down) }) : '';
  const caveats = reports.map(({ caveat = '' }) => plain(caveat, CAVEAT_CHARACTERS));

  const counts = fit(reports, SECONDS - secondsOf([failed, ...caveats].join(' ')));
  const told = reports.map((report, at) => ({ report, count: counts[at] ?? 0, caveat: caveats[at] }));
  const sentences = [...told.flatMap(({ report, count, caveat }) => [report.say(count), caveat]), failed];
  const text = sentences.filter(Boolean).join(' ') || say(language, 'nothing');
  const named = told.filter(({ count }) => count > 0);
  const forClients = await Promise.all(named.map(({ report, count }) => report.onSaid?.(count)));
  const quotesOthers = told.some(({ report, count, caveat }) => report.outside && (count > 0 || caveat));
  return {
    say: text,
    data: { forClients: Object.assign({}, ...forClients) },
    // A reminder or an item may have been made from outside text.
    outside: quotesOthers || (await markedIn(db, [text])).length > 0,
  };
}
