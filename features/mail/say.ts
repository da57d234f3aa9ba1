import { quoted } from '#agent/approvals/values';
import { repliesIn } from '#language/replies';

export const FOLDER = 'features/mail/language';

export const say = repliesIn(FOLDER);

export const saySubject = (subject: string, language: string): string =>
  subject ? quoted(subject, language) : say(language, 'no_subject');
