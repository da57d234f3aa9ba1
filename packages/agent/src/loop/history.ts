import { clip, estimateTokens } from '#models/tokens';
import type { Receipt } from '#protocol/index';
import { prompt, promptParts } from '#runtime/prompt';
import { isStepRecord } from './executor-names.ts';
import { withoutJoint } from './request-parts.ts';
import type { Exchange, Turn } from './turn.ts';
import { hasWord } from './turn-words.ts';

/** How many earlier turns a host loads. Older ones are reached by retrieval. */
export const HISTORY_TURNS = 24;
/** The window's start moves this many turns at a time, so that a server's cache of the prefix mostly holds. */
const WINDOW_STEP = 8;
const MESSAGE_OVERHEAD_TOKENS = 4;
const REPLAYED_CALLS = 6;
const REPLAYED_STATUSES = ['succeeded', 'failed', 'uncertain'];
const CALL_OVERHEAD_TOKENS = 20;
const CONTINUABLE_MS = 10 * 60_000;

export interface Message {
  role: 'user' | 'assistant';
  content: string;
  /** The calls that were made before an assistant's words. */
  calls?: Receipt[];
}

/** The exchange that a short request may be continuing. */
export function previousExchange({ history, now }: { history: Exchange[]; now: Date }): Exchange | undefined {
  // An announcement, which has no request, may come between a question and its answer.
  const requests = history.filter(({ transcript }) => transcript !== '');
  // So may a request that passed a slower one.
  const endOf = ({ endedAtMs = Number.MAX_SAFE_INTEGER }: Exchange): number => endedAtMs;
  const endedLast = requests.toSorted((a, b) => endOf(a) - endOf(b)).at(-1);
  const last = [requests.at(-1), endedLast].find((one) => one?.reply.endsWith('?')) ?? history.at(-1);
  return last && now.getTime() - Date.parse(last.at) < CONTINUABLE_MS ? last : undefined;
}

/** A request that is very short, or that points back, is read together with the exchange before it. */
export const leansOnPrevious = (turn: Pick<Turn, 'request' | 'language'>): boolean =>
  /^\s*\S+(\s+\S+){0,3}\s*$/.test(turn.request) ||
  hasWord(turn, 'pointing_back') ||
  withoutJoint(turn) !== turn.request.trim();

const tokensOf = (call: Receipt): number => estimateTokens(JSON.stringify(call.arguments)) + CALL_OVERHEAD_TOKENS;

/** The latest calls that ran, within a number of tokens. One whose arguments were forgotten or are too long is shown without them. */
function replayed(receipts: Receipt[], tokens: number): Receipt[] {
  const ran = receipts.filter(({ tool, status }) => REPLAYED_STATUSES.includes(status) && !isStepRecord(tool));
  const most = Math.min(REPLAYED_CALLS, Math.floor(tokens / (CALL_OVERHEAD_TOKENS + 1)));
  const calls = most > 0 ? ran.slice(-most) : [];
  const isShown = (call: Receipt): boolean =>
    typeof call.arguments === 'object' && call.arguments !== null && tokensOf(call) <= tokens / calls.length;
  return calls.map((call) => (isShown(call) ? call : { ...call, arguments: {} }));
}

/** The messages as plain text, for a reader that cannot be given tool calls. */
export function inWords(messages: Message[]): Pick<Message, 'role' | 'content'>[] {
  return messages.map(({ role, content, calls = [] }) => {
    const made = calls.map(({ tool, arguments: input, status }) => `[${tool} ${JSON.stringify(input)}: ${status}]`);
    return { role, content: [...made, content].join('\n') };
  });
}

let causes: string[] | undefined;

/** Stands in for the request of a turn that had none. A feature that makes such turns names the cause in `unprompted.md`. */
function noRequest(): string {
  causes ??= promptParts('unprompted.md');
  return prompt('no-request', { causes });
}

function asMessages({ transcript, reply, heard, status, receipts }: Exchange, budgetTokens: number): Message[] {
  const tokensEach = Math.floor(budgetTokens * 0.4);
  const interrupted = heard !== undefined;
  const unfinished = !interrupted && (status === 'failed' || status === 'cancelled' || status === 'running');
  const silent = !reply && !interrupted && !unfinished;
  const said = { reply: clip(reply.slice(0, heard), tokensEach), interrupted, unfinished, silent, status };
  const [request, answer] = [clip(transcript, tokensEach) || noRequest(), prompt('past-reply', said)];
  const left = budgetTokens - estimateTokens(request) - estimateTokens(answer) - 2 * MESSAGE_OVERHEAD_TOKENS;
  return [
    { role: 'user', content: request },
    { role: 'assistant', content: answer, calls: replayed(receipts, Math.min(left, tokensEach)) },
  ];
}

/** The newest exchanges that fit the budget, as the user experienced them. */
export function historyWindow(
  history: Exchange[],
  budgetTokens: number,
): { exchanges: Exchange[]; messages: Message[] } {
  const fitting: { exchange: Exchange; messages: Message[] }[] = [];
  let left = budgetTokens;
  for (const exchange of history.toReversed()) {
    const messages = asMessages(exchange, budgetTokens);
    for (const { content, calls = [] } of messages) {
      left -= calls.reduce((sum, call) => sum + tokensOf(call), estimateTokens(content) + MESSAGE_OVERHEAD_TOKENS);
    }
    if (left < 0) break;
    fitting.unshift({ exchange, messages });
  }
  const aligned = fitting.findIndex(({ exchange }) => exchange.seq % WINDOW_STEP === 1);
  const window = aligned > 0 && aligned <= fitting.length / 2 ? fitting.slice(aligned) : fitting;
  return { exchanges: window.map(({ exchange }) => exchange), messages: window.flatMap(({ messages }) => messages) };
}
