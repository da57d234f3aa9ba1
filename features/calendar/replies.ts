import { type ReplyValues, repliesIn } from '#language/replies';
import { refuse } from '#protocol/index';

export const FOLDER = 'features/calendar/language';
export const say = repliesIn(FOLDER);

export const tell = ({ language }: { language: string }, key: string, values?: ReplyValues): string =>
  say(language, key, values);

export function decline(listener: { language: string }, key: string, values?: ReplyValues): never {
  refuse(tell(listener, key, values));
}
