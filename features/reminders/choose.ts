import { readWhen } from '#language/dates/when';
import { didYouMean, MAX_OFFERED } from '#language/near-match';
import { listed } from '#language/sentence';
import { refuse } from '#protocol/index';
import { type Match, narrow, onDays, spansOf } from './match.ts';
import { type Listener, sayDay, sayName, sayReminder, saySchedule, WHICH } from './say.ts';
import { crowdedDays, divide, nextOnly } from './series.ts';
import type { NamedReminder } from './store.ts';
import { contradicts, SURE } from './subject.ts';
import { AND_THEN, daysIn, readReference, tokensOf } from './which.ts';

const MAX_WHICH_CHARS = 2500;

/** What a tool was given, and the user's own words, of which a model may have passed on too few. */
interface Asked {
  which: string;
  when?: string;
  request?: string;
}

const isSure = ({ score }: Match): boolean => score === SURE;

/** The sure ones, or else the nearest. */
function best(matches: Match[]): Match[] {
  const top = Math.max(...matches.map(({ score }) => score));
  const tied = matches.filter(({ score }) => score === top);
  // "The weekday alarm" is the one for just those days, rather than five days of a daily one.
  const whole = tied.filter(({ part }) => !part || !('weekdays' in part));
  return whole.length > 0 ? whole : tied;
}

/** What would be changed: the reminder, or only the named occurrences of it. */
export function sayMatch({ reminder, part }: Match, listener: Listener): string {
  const { repeat } = reminder;
  const days = crowdedDays(reminder, part).map(({ from }) => sayDay(new Date(from), listener));
  const schedules = part && repeat ? divide({ ...reminder, repeat }, { part, now: listener.now }).taken : [reminder];
  const times = days.length > 0 ? days : schedules.map((schedule) => saySchedule(schedule, listener));
  return `${sayName(reminder)} ${listed(times)}`;
}

/** The days that the request names, for a repeat whose `which` names none. A new time with a day also names it. */
async function withinRequest(match: Match, { which, when, request = '' }: Asked, listener: Listener): Promise<Match> {
  const { reminder, part } = match;
  if (part || !reminder.repeat) return match;
  const named = tokensOf(which);
  const clause = request
    .slice(0, MAX_WHICH_CHARS)
    .split(/\b(?:and|then)\b(?! (?:on )?\w+day)/i)
    .find((words) => tokensOf(words).some((word) => word.length > 3 && named.includes(word)));
  const target = readWhen(when?.slice(0, MAX_WHICH_CHARS) ?? '');
  if (target?.cadence || readReference(which.slice(0, MAX_WHICH_CHARS)).times.cadence) return match;
  const others = daysIn(target?.clock ? reminder.text : `${reminder.text}, ${when ?? ''}`);
  const said = daysIn(`${clause ?? request.slice(0, MAX_WHICH_CHARS)}, ${when ?? ''}`);
  const days = said.filter((day) => !others.includes(day));
  const spans = (await spansOf(days, [match], listener)).filter(({ until }) => until > listener.now.getTime());
  if (spans.length === 0) return /\bskip/i.test(request) ? { ...match, part: nextOnly(reminder) } : match;
  return onDays(match, spans) ?? refuse(`That day has nothing to change. You have ${sayReminder(reminder, listener)}.`);
}

async function find(
  reminders: NamedReminder[],
  asked: Asked,
  listener: Listener,
): Promise<{ matches: Match[]; isAll: boolean }> {
  const { which, request = '' } = asked;
  let matches = reminders.map((reminder): Match => ({ reminder, score: SURE }));
  const byId = matches.filter(({ reminder }) => reminder.id === which);
  if (byId.length > 0) return { matches: byId, isAll: false };

  let isAll = false;
  for (const clause of which.slice(0, MAX_WHICH_CHARS).split(new RegExp(`${AND_THEN}(?=(?:[^"]*"[^"]*")*[^"]*$)`))) {
    // A yes comes back as the very words that were offered, so it can never take another reminder.
    const accepted = matches.filter((match) => sayMatch(match, listener) === clause);
    const reference = readReference(clause);
    const fitting = accepted.length > 0 ? accepted : best(await narrow(matches, reference, listener));
    const placed = accepted.length > 0 ? fitting[0] : reference.place !== undefined && fitting.at(reference.place);
    // To pick one of several that were offered is to say that it is the one.
    const isPicked = accepted.length > 0 || (placed && !matches.some(isSure));
    matches = placed === false ? fitting : placed ? [isPicked ? { ...placed, score: SURE } : placed] : [];
    isAll ||= reference.isAll;
  }
  const doubted = (match: Match): Match =>
    contradicts(request.slice(0, MAX_WHICH_CHARS), match.reminder.text) ? { ...match, score: 1 } : match;
  return { matches: best(matches.map(doubted)), isAll };
}

/** Those to read out: the ones that have every word of `which` in their kind, subject or time. */
export async function matchReminders(
  reminders: NamedReminder[],
  which: string,
  listener: Listener,
): Promise<NamedReminder[]> {
  const { matches } = await find(reminders, { which }, listener);
  return matches.filter(({ score }) => score >= 1).map(({ reminder }) => reminder);
}

/** The one that the user means, or several if they said "all". It asks when it cannot tell, or has only a near match. */
export async function chooseReminders(reminders: NamedReminder[], asked: Asked, listener: Listener): Promise<Match[]> {
  if (reminders.length === 0) refuse('You have no reminders.');
  const { matches, isAll } = await find(reminders, asked, listener);
  const missing = `I can't find "${asked.which.split(AND_THEN)[0]}" among your reminders.`;
  if (matches.length === 0) refuse(missing);
  if (matches.every(isSure) && (matches.length === 1 || isAll)) {
    return Promise.all(matches.map((match) => withinRequest(match, asked, listener)));
  }
  const offered = matches.slice(0, MAX_OFFERED).map((match) => sayMatch(match, listener));
  if (matches.length === 1) refuse(`${missing} ${didYouMean(offered)}`);
  const question = `${WHICH} ${listed(matches.length > MAX_OFFERED ? [...offered, 'a later one'] : offered, 'or')}?`;
  return refuse(matches.every(isSure) ? question : `${missing} ${question}`);
}
