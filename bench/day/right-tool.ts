import type { Row } from '../routing/trials.ts';
import type { Day } from './services.ts';

/** The tools that fit each of SLURP's intents. It files reminders under the calendar. Sayso cannot add a contact. */
export const FITTING: Record<string, RegExp> = {
  calendar_query: /^(calendar_(read|free)|reminder_list|briefing_(greet|read))/,
  calendar_set: /^(calendar_(add|move)|reminder_set)/,
  calendar_remove: /^(calendar|reminder)_cancel/,
  email_query: /^mail_(check|read)/,
  email_querycontact: /^mail_address/,
  email_sendemail: /^mail_(send|reply|draft)/,
  news_query: /^(news_|web_search|briefing_(greet|read))/,
};

export interface Reached extends Pick<Row, 'text' | 'intent'> {
  tools: string[];
  isRight: boolean;
  modelCalls: number;
}

/** A request is right if it reaches a tool that fits, which may go on to ask, and tries no change that does not fit. */
export async function reach(day: Day, { text, intent }: Pick<Row, 'text' | 'intent'>): Promise<Reached> {
  await day.reset();
  const { receipts, modelCalls } = await day.ask(text, 'home');
  const calls = receipts.filter(({ status }) => status !== 'refused');
  // A question that needs no model names its tool, and leaves no receipt.
  const command = modelCalls === 0 ? (await day.host.catalogs.current().understand(text))?.command : undefined;
  const tools = command && 'question' in command ? [command.tool] : calls.map(({ tool }) => tool);
  const fits = (tool: string): boolean => FITTING[intent]?.test(tool) === true;
  const isRight = tools.some(fits) && calls.every(({ tool, effect }) => effect === 'read' || fits(tool));
  return { text, intent, tools, isRight, modelCalls };
}
