// The templates offer every way of dividing a request into a subject and a schedule. These are the ones that count.
import type { Phrase } from '#language/dates/phrase';
import { allTogether, settled, together, type When } from '#language/dates/when';
import type { InnerTime, Subject } from './subject.ts';

/** What the rule `reminder` captures. */
export interface Division {
  /** Times that stand apart from the subject. */
  before?: Phrase<When>[];
  /** A time that stands right beside it. */
  beside?: Phrase<When>;
  subject?: Subject;
  /** The subject is a statement, as in "that the dentist is tomorrow", so its times are its own. */
  clause?: boolean;
  alarm?: boolean;
}

/** What a reminder or an alarm is to be set with. */
export interface Wanted {
  text?: string;
  when: string[];
  alarm?: boolean;
}

export const hasClock = ({ clocks, inSeconds, everySeconds }: When): boolean =>
  Boolean(clocks ?? inSeconds ?? everySeconds);

/** Whether a time that the subject holds would also make sense as a part of the schedule. */
export function fits({ when }: InnerTime, schedule: When): boolean {
  const both = together(schedule, when);
  return Boolean(both && (settled(both) ?? (when.from && !schedule.days)));
}

/**
 * Whether the subject may keep a time. If it may, and the schedule could take it too, there are two readings and Sayso
 * asks: "remind me at 5 to call Sam tomorrow".
 */
function mayKeep(time: InnerTime, schedule: When, { beside, before = [] }: Division): boolean {
  const { when, isAtEdge, isOwned, isBound, isJoined, endsName } = time;
  if (isJoined && !isOwned) return false;
  // "Three times a day at 9" lacks two times, but is no single reminder.
  if (when.timesADay && !(schedule.cadence ?? schedule.days ?? schedule.inSeconds)) return false;
  if (!fits(time, schedule)) return true;
  if (endsName) return false;
  if (isOwned) return !(isAtEdge && beside);
  if (isBound) return isAtEdge;
  return isAtEdge && !beside && !when.cadence && before.some(({ value }) => hasClock(value));
}

function isSound(subject: Subject, schedule: When, division: Division): boolean {
  const { before = [], beside, clause } = division;
  if (clause) return true;
  if (subject.hasVagueRepeat || (subject.hasVagueTime && !before.some(({ value }) => hasClock(value)))) return false;
  // Only a subject with no other time: beside one, the reading that gives this time to the schedule may be lost.
  const isOpen = ({ isAtEdge, isJoined, isDoubtful, isReported }: InnerTime): boolean =>
    isAtEdge && !isJoined && (isDoubtful || (isReported && Boolean(beside ?? before[0])));
  return subject.times.every(isOpen) || subject.times.every((time) => mayKeep(time, schedule, division));
}

export function wantedIn(division: Division): Wanted | undefined {
  const { before = [], beside, subject, alarm } = division;
  const phrases = beside ? [...before, beside] : before;
  const schedule = allTogether(phrases.map(({ value }) => value));
  if (!schedule || !settled(schedule) || schedule.bySeconds !== undefined) return undefined;
  if (subject && !isSound(subject, schedule, division)) return undefined;
  return { text: subject?.text, when: phrases.map(({ words }) => words), alarm };
}
