import { ask, type Pending, type ToolCall } from '#agent/index';
import { type ReplyValues, repliesIn } from '#language/replies';
import { TimeQuestion } from '#language/schedule/replies';
import type { Listener } from '#language/schedule/types';
import { refuse, SaysoError } from '#protocol/index';

export const FOLDER = 'features/reminders/language';
export const say = repliesIn(FOLDER);

export { list, phrasesIn } from '#language/schedule/replies';
export type { Listener };

export const tell = ({ language }: Listener, key: string, values?: ReplyValues): string => say(language, key, values);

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
    if (error instanceof TimeQuestion) ask(error.message, (error.wants === 'more' ? moreTime : newTime)(call));
    throw error;
  });
}

const moreTime = (call: ToolCall): Pending => ({ ...call, expects: 'reminder_when' });
const newTime = (call: ToolCall): Pending => moreTime({ ...call, arguments: { ...call.arguments, when: undefined } });

/** What each question waits for. */
const QUESTIONS: Record<string, (call: ToolCall) => Pending> = {
  once_or_daily: moreTime,
  once_or_monthly: moreTime,
  repeats: newTime,
  what_about: (call) => ({ ...call, expects: 'reminder_text' }),
};

/** Ends a call with one of the catalog's refusals or questions. */
export function decline(listener: Listener, key: string, values?: ReplyValues): never {
  const [text, pendingFor] = [tell(listener, key, values), QUESTIONS[key]];
  if (pendingFor) throw new Question(text, pendingFor);
  refuse(text);
}
