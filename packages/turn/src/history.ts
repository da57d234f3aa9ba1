import { clip, estimateTokens } from '#models/tokens';
import { prompt } from './prompts.ts';
import type { Exchange } from './turn.ts';

/** How many earlier turns a host loads. Older ones are reached by retrieval. */
export const HISTORY_TURNS = 24;
/** The window's start moves this many turns at a time, so that a server's cache of the prefix mostly holds. */
const WINDOW_STEP = 8;
const MESSAGE_OVERHEAD_TOKENS = 4;
/** A reply that repeats outside text makes calls ask first, so it leaves the window after this many turns. */
const OUTSIDE_TEXT_TURNS = 3;
const CONTINUABLE_MS = 10 * 60_000;

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

/** The exchange that a short request may be continuing. */
export function previousExchange({ history, now }: { history: Exchange[]; now: Date }): Exchange | undefined {
  // A reminder, which has no request, may come between a question and its answer.
  const asked = history.findLast(({ transcript }) => transcript !== '');
  const last = asked?.reply.endsWith('?') ? asked : history.at(-1);
  return last && now.getTime() - Date.parse(last.at) < CONTINUABLE_MS ? last : undefined;
}

/** A request that is very short, or that points back, is read together with the exchange before it. */
export const leansOnPrevious = (request: string): boolean =>
  /^\s*\S+(\s+\S+){0,3}\s*$|^\W*and\b|\b(it|that|this|they|them|he|she|him|her|his|their|there|too|also|again)\b/i.test(
    request,
  );

function asMessages({ transcript, reply, heard, status }: Exchange, tokensEach: number): Message[] {
  const interrupted = heard !== undefined;
  const unfinished = !interrupted && (status === 'failed' || status === 'cancelled' || status === 'running');
  const silent = !reply && !interrupted && !unfinished;
  const said = { reply: clip(reply.slice(0, heard), tokensEach), interrupted, unfinished, silent, status };
  return [
    { role: 'user', content: clip(transcript, tokensEach) || prompt('no-request') },
    { role: 'assistant', content: prompt('past-reply', said) },
  ];
}

/** The newest exchanges that fit the budget, as the user experienced them. */
export function historyWindow(
  history: Exchange[],
  budgetTokens: number,
): { exchanges: Exchange[]; messages: Message[] } {
  const fitting: { exchange: Exchange; messages: Message[] }[] = [];
  let left = budgetTokens;
  for (const [age, stored] of history.toReversed().entries()) {
    const stale = stored.outside && age >= OUTSIDE_TEXT_TURNS;
    const exchange = stale ? { ...stored, reply: prompt('elided-reply'), outside: false } : stored;
    const messages = asMessages(exchange, Math.floor(budgetTokens * 0.4));
    for (const { content } of messages) left -= estimateTokens(content) + MESSAGE_OVERHEAD_TOKENS;
    if (left < 0) break;
    fitting.unshift({ exchange, messages });
  }
  const aligned = fitting.findIndex(({ exchange }) => exchange.seq % WINDOW_STEP === 1);
  const window = aligned > 0 && aligned <= fitting.length / 2 ? fitting.slice(aligned) : fitting;
  return { exchanges: window.map(({ exchange }) => exchange), messages: window.flatMap(({ messages }) => messages) };
}
