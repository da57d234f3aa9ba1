import { splitSentences } from '#agent/claims/sentences';
import { type Command, type CommandContext, call } from '#agent/index';
import { addDays, dayIn, isoDay } from '#language/dates/calendar';
import { type DayName, dayOf } from '#language/dates/day-name';
import { dates } from '#language/dates/grammar';
import type { Occurrence } from '#language/matcher/index';
import { plain } from '#language/sentence';
import { DAY_MS } from '#runtime/durations';

const MAX_REPLY_CHARACTERS = 600;
const MAX_SUBJECT_CHARACTERS = 200;

/** "19 February" within "19 February 2027" is no date of its own, but the two readings of "3/4" are. */
function datesIn(text: string, language: string): Occurrence<DayName>[] {
  const all = dates.find<DayName>('calendar_date', text, language);
  const isPart = ({ start, end }: Occurrence<DayName>): boolean =>
    all.some((other) => other.start <= start && other.end >= end && other.end - other.start > end - start);
  return all.filter((one) => !isPart(one));
}

/** The date itself is masked, since the dot in "19. Februar" looks like the end of a sentence. */
function sentenceAround(text: string, { start, end }: Occurrence<DayName>): string {
  const before = splitSentences(`${text.slice(0, start)}X`).at(-1) ?? '';
  const after = splitSentences(`X${text.slice(end)}`)[0] ?? '';
  return before.slice(0, -1) + text.slice(start, end) + after.slice(1);
}

/** "Remind me a week before that", after a reply that gave one date. The sentence with that date is the subject. */
export async function beforeAnswer(
  leadSeconds: number,
  { previous, language, now, timeZone }: CommandContext,
): Promise<Command | undefined> {
  const days = (leadSeconds * 1000) / DAY_MS;
  if (!previous || previous.isJoined || previous.reply.length > MAX_REPLY_CHARACTERS) return undefined;
  if (!Number.isInteger(days) || previous.calls.some(({ tool }) => /^(?:reminder|routine)_/.test(tool)))
    return undefined;
  const [only, another] = datesIn(previous.reply, language);
  const day = only && !another && (await dayOf(only.value, { today: dayIn(now, timeZone), timeZone }));
  if (!day) return undefined;
  const text = plain(sentenceAround(previous.reply, only), MAX_SUBJECT_CHARACTERS).replace(/\.$/, '');
  return call('reminder_set', { text, when: isoDay(addDays(day, -days)), quoted: true });
}
