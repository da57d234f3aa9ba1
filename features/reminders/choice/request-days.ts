import type { DayName } from '#language/dates/day-name';
import { dates } from '#language/dates/grammar';
import { readWhen } from '#language/dates/read';
import type { When } from '#language/dates/when';
import { fold, type Occurrence } from '#language/matcher/index';
import type { Phrases } from '#language/schedule/types';
import { type Listener, phrasesIn } from '../replies.ts';
import { nextOnly } from '../schedule/series.ts';
import { grammar } from '../sentences/grammar.ts';
import { type Match, onDays, spansOf } from './match.ts';

const MIN_TELLING_LETTERS = 4;

/** The days that a text names anywhere, except as a part of a repeat, as the start of something lasting, or as a place. */
function daysIn(text: string, language: string): DayName[] {
  const pieces = dates.find<When>('piece', text, language);
  const others: Occurrence<unknown>[] = [...pieces, ...grammar.find('placed', text, language)];
  const isWhole = (one: Occurrence<When>): boolean =>
    !others.some(({ start, end }) => start <= one.start && one.end <= end && end - start > one.end - one.start);
  return pieces.filter(isWhole).flatMap(({ value }) => (value.cadence ? [] : (value.days ?? [])));
}

/** The part of a request that is about these reminders. */
function clauseAbout(which: string, request: string, language: string): string {
  const cuts = [0, ...grammar.find('clause_break', request, language).map(({ start }) => start)];
  const named = fold(which).split(' ');
  const isAbout = (clause: string): boolean =>
    fold(clause)
      .split(' ')
      .some((word) => word.length >= MIN_TELLING_LETTERS && named.includes(word));
  return cuts.map((start, index) => request.slice(start, cuts[index + 1])).find(isAbout) ?? request;
}

/**
 * A model may pass on too few of the user's words, so a whole repeat is narrowed to the days that the request names. A
 * new time with a day also names it. Undefined when the repeat has nothing on those days.
 */
export async function withinRequest(
  match: Match,
  { which, when, request = '' }: { which?: string | null; when?: Phrases; request?: string },
  listener: Listener,
): Promise<Match | undefined> {
  const { reminder, part } = match;
  const { language, now } = listener;
  if (part || !reminder.repeat) return match;
  const target = readWhen(phrasesIn(when), language);
  const namesRepeat = (text: string): boolean =>
    dates.find<When>('piece', text, language).some(({ value }) => value.cadence);
  // A model may copy the whole schedule from an earlier reply, so the user must have named it too.
  if (target?.cadence || (namesRepeat(which ?? '') && namesRepeat(request))) return match;

  const newDays = target?.days ?? [];
  const others = [...daysIn(reminder.text, language), ...(target?.clocks ? [] : newDays)].map((day) =>
    JSON.stringify(day),
  );
  const said = [...daysIn(clauseAbout(which ?? '', request, language), language), ...newDays];
  const days = said.filter((day) => !others.includes(JSON.stringify(day)));
  const spans = (await spansOf(days, [match], listener)).filter(({ until }) => until > now.getTime());
  if (spans.length > 0) return onDays(match, spans);
  return grammar.holds('skipping', request, language) ? { ...match, part: nextOnly(reminder) } : match;
}
