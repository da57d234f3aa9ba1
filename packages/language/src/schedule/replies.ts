import { SaysoError } from '#protocol/errors';
import { formatDuration, formatList } from '../formats.ts';
import { type ReplyValues, repliesIn } from '../replies.ts';
import type { Listener, Phrases } from './types.ts';

export const saySchedules = repliesIn('language/schedules');

export const tell = ({ language }: Listener, key: string, values?: ReplyValues): string =>
  saySchedules(language, key, values);
export const list = (parts: string[], { language }: Listener): string => formatList(language, parts);
export const sayLength = (seconds: number, { language }: Listener): string => formatDuration(language, seconds);

export const phrasesIn = (phrases: Phrases): string[] => [phrases ?? []].flat().filter((words) => words.trim());

/** Words for a time that leave something out. The answer gives `more` of them, or `other` words in their place. */
export class TimeQuestion extends SaysoError {
  constructor(
    text: string,
    readonly wants: 'more' | 'other',
  ) {
    super('refused', text);
  }
}

/** Ends a call with one of the catalog's refusals or questions. */
export function decline(listener: Listener, key: string, values?: ReplyValues): never {
  const text = tell(listener, key, values);
  if (!text.endsWith('?')) throw new SaysoError('refused', text);
  throw new TimeQuestion(text, key === 'unknown_time' ? 'other' : 'more');
}
