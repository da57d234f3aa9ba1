import { DAY_MS } from '#runtime/durations';

/** A stretch of the past that a request names. */
export interface Period {
  from: Date;
  to: Date;
  /** People often mention an event a little after it. This is about the latest that they would for this period. */
  toldBy: Date;
  /** The request without the words that name it. */
  rest: string;
}

/** The past period that the text names, such as "last spring", "vor 3 Tagen" or "昨日". */
export async function periodIn(
  text: string,
  { now, timeZone }: { now: Date; timeZone: string },
): Promise<Period | undefined> {
  const [{ dateAt, spanOf }, { isAfter }, { describedDays }, { translatedDays }] = await Promise.all([
    import('../zones.ts'),
    import('./days.ts'),
    import('./described.ts'),
    import('./translated.ts'),
  ]);
  const today = dateAt(now, timeZone);
  const lowered = text.toLowerCase().replaceAll('’', "'");
  const named = describedDays(lowered, today, timeZone) ?? translatedDays(lowered, today);
  if (!named || named.days.first.year < 1900 || isAfter(named.days.first, today)) return undefined;

  const { from, until: to } = spanOf(named.days.first, timeZone, named.days.last);
  const toldBy = to + Math.min(30 * DAY_MS, Math.max(3 * DAY_MS, (to - from) / 2));
  return { from: new Date(from), to: new Date(to), toldBy: new Date(toldBy), rest: lowered.replace(named.words, ' ') };
}
