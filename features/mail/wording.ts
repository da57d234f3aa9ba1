import type { Scope } from '#agent/index';
import { dayIn, wallClock } from '#language/dates/calendar';
import { sayCalendar, sayNearDay } from '#language/dates/say';
import { plain } from '#language/sentence';
import { DAY_MS } from '#runtime/durations';
import type { Summary } from './imap/messages.ts';
import { say, saySubject } from './say.ts';

type Moment = Pick<Scope, 'now' | 'timeZone' | 'language'>;

export const senderOf = ({ from }: Pick<Summary, 'from'>, language: string): string =>
  from.name || from.address || say(language, 'unknown_sender');

function sayArrival(at: Date, { now, timeZone, language }: Moment): string {
  const daysAgo = Math.round((+dayIn(now, timeZone) - +dayIn(at, timeZone)) / DAY_MS);
  const wall = wallClock(at, timeZone);
  if (daysAgo === 0) return say(language, 'today_at', { time: sayCalendar(wall, language, { timeStyle: 'short' }) });
  if (daysAgo === 1) return sayNearDay(-1, language);
  const year = Math.abs(daysAgo) > 300 ? 'numeric' : undefined;
  return say(language, 'on_day', { day: sayCalendar(wall, language, { day: 'numeric', month: 'long', year }) });
}

/** Who wrote, when and about what, as a sentence. */
export const sayHeading = (summary: Summary, moment: Moment): string =>
  say(moment.language, 'heading', {
    from: senderOf(summary, moment.language),
    when: sayArrival(summary.at, moment),
    subject: saySubject(summary.subject, moment.language),
  });

export const sayTextsSince = (at: Date, { timeZone, language }: Moment): string =>
  say(language, 'texts_since', { day: sayCalendar(wallClock(at, timeZone), language, { dateStyle: 'long' }) });

/** What was looked for, to follow "messages". Each part has a space before it. */
export function sayCriteria(sought: { from?: string; about?: string; when?: string }, language: string): string {
  const parts = (['from', 'about', 'when'] as const).map((key) => {
    const words = plain(sought[key] ?? '', 100);
    return words && ` ${say(language, `sought_${key}`, { words })}`;
  });
  return parts.join('');
}
