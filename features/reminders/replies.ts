import { ask, type Pending, type ToolCall } from '#agent/index';
import { formatDuration, formatList } from '#language/formats';
import { type ReplyValues, repliesIn } from '#language/replies';
import { refuse, SaysoError } from '#protocol/index';
import type { Listener, Phrases } from './schedule/types.ts';

export const FOLDER = 'features/reminders/language';
export const say = repliesIn(FOLDER);

export type { Listener };

export const tell = ({ language }: Listener, key: string, values?: ReplyValues): string => say(language, key, values);
export const list = (parts: string[], { language }: Listener): string => formatList(language, parts);
export const sayLength = (seconds: number, { language }: Listener): string => formatDuration(language, seconds);

export const phrasesIn = (phrases: Phrases): string[] => [phrases ?? []].flat().filter((words) => words.trim());

/** A question from code that does not know which call it is serving. */
export class Question extends SaysoError {
  constructor(
    text: string,
    readonly pendingFor: (call: ToolCall) => Pending,
  ) {
    super('refused', text);
  }
}

/** Runs a tool's work, and leaves its call pending if that ends in a question. */
export function asking<Output>(call: ToolCall, work: Promise<Output>): Promise<Output> {
  return work.catch((error: unknown) => {
    if (error instanceof Question) ask(error.message, error.pendingFor(call));
    throw error;
  });
}

const moreTime = (call: ToolCall): Pending => ({ ...call, expects: 'reminder_when' });
const newTime = (call: ToolCall): Pending => moreTime({ ...call, arguments: { ...call.arguments, when: undefined } });

/** What each question waits for. */
const QUESTIONS: Record<string, (call: ToolCall) => Pending> = {
  when: moreTime,
  what_time: moreTime,
  which_day: moreTime,
  which_holiday: moreTime,
  no_such_day: moreTime,
  other_weekday: moreTime,
  once_or_daily: moreTime,
  once_or_monthly: moreTime,
  noon_or_midnight: moreTime,
  passed: moreTime,
  unknown_time: newTime,
  repeats: newTime,
  what_about: (call) => ({ ...call, expects: 'reminder_text' }),
};

/** Ends a call with one of the catalog's refusals or questions. */
export function decline(listener: Listener, key: string, values?: ReplyValues): never {
  const [text, pendingFor] = [tell(listener, key, values), QUESTIONS[key]];
  if (pendingFor) throw new Question(text, pendingFor);
  refuse(text);
}
