import { quoted } from '#agent/approvals/values';
import { repliesIn } from '#language/replies';
import { oneLine } from '#language/sentence';

export const FOLDER = 'features/mail/language';

export const say = repliesIn(FOLDER);

/** A header's text on one line, with nothing invisible in it. */
export function plain(text: string, most: number): string {
  const line = oneLine(
    text
      .slice(0, most * 8)
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Cc}/gu, ' '),
  );
  return (line.length > most ? `${line.slice(0, most - 1)}…` : line).toWellFormed();
}

export const saySubject = (subject: string, language: string): string =>
  subject ? quoted(subject, language) : say(language, 'no_subject');
