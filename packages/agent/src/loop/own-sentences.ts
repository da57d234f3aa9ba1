import { normalisedWords } from '#language/words';
import type { Receipt, Task } from '#protocol/index';
import { ACTION_ODDS } from '../claims/claim-reader.ts';
import { isSettled } from './execute-direct.ts';
import { previousExchange } from './history.ts';
import { clausesOf } from './request-parts.ts';
import { GENERAL_TASK } from './select.ts';
import type { Route, Turn } from './turn.ts';

/** A longer question probably wants more than what a tool looked up. */
const PLAIN_QUESTION_WORDS = 9;
const FOLLOW_UP_WORDS = 5;
/** A request with more words than this for each call may hold a part that was not seen as one. */
const WORDS_FOR_A_CALL = 16;

/** The receipts whose sentences are the reply. If it is not sure to be whole, the judge looks at it afterwards. */
export interface OwnAnswer {
  told: Receipt[];
  isSure: boolean;
}

interface Clause extends Route {
  words: number;
  isQuestion: boolean;
  wantsAction: boolean;
}

interface Calls {
  /** Those of the whole attempt, and of its last step. */
  receipts: Receipt[];
  latest: Receipt[];
  taskOf(receipt: Receipt): Task | undefined;
}

async function readClause({ catalog, claims }: Turn, text: string): Promise<Clause> {
  const [route, odds] = await Promise.all([catalog.route(text), claims.asksForAction(text)]);
  return {
    ...route,
    words: normalisedWords(text).length,
    wantsAction: odds >= ACTION_ODDS,
    isQuestion: odds < ACTION_ODDS && text.endsWith('?'),
  };
}

/** A failure in an earlier step is left out, because the model went on to correct it. */
export const worthTelling = ({ receipts, latest }: Omit<Calls, 'taskOf'>): Receipt[] =>
  [...new Map(receipts.map((receipt) => [receipt.id, receipt])).values()].filter(
    (receipt) =>
      receipt.status === 'succeeded' || (receipt.status === 'failed' && latest.some(({ id }) => id === receipt.id)),
  );

/**
 * Whether the sentences of direct tasks' tools answer the whole request, so that the model need not be asked again. When
 * in doubt it returns undefined, which costs one call.
 */
export async function ownAnswer(turn: Turn, calls: Calls): Promise<OwnAnswer | undefined> {
  const { latest, taskOf } = calls;
  const hasSentence = (receipt: Receipt): boolean => taskOf(receipt)?.executor === 'direct';
  const made = worthTelling(calls);
  const changes = made.filter(({ effect }) => effect === 'change');
  if (latest.length === 0 || !latest.every(isSettled) || ![...latest, ...changes].every(hasSentence)) return undefined;

  const clauses = await Promise.all(clausesOf(turn).map((text) => readClause(turn, text)));
  const words = normalisedWords(turn.request).length;
  const isOf = (receipt: Receipt, { task }: Clause): boolean => taskOf(receipt)?.name === task;
  const isForNothing = ({ task }: Clause): boolean =>
    turn.catalog.tasks.some(({ name, executor }) => name === task && executor === 'none');
  const isOpen = (clause: Clause): boolean =>
    (clause.confident || clause.isQuestion) && !isForNothing(clause) && !made.some((receipt) => isOf(receipt, clause));
  if (clauses.length > 1 && clauses.some(isOpen)) return undefined;
  if (changes.length === 0 && clauses.some(({ wantsAction }) => wantsAction)) return undefined;

  const before = words <= FOLLOW_UP_WORDS ? (previousExchange(turn)?.receipts ?? []) : [];
  const isAskedFor = (read: Receipt): boolean =>
    clauses.some((clause) => isOf(read, clause) && !clause.wantsAction && clause.task !== GENERAL_TASK);
  const answers = (read: Receipt): boolean =>
    hasSentence(read) &&
    (read.status !== 'succeeded' ||
      before.some(({ tool }) => tool === read.tool) ||
      clauses.some((one) => isOf(read, one) && !one.wantsAction && one.confident && one.words <= PLAIN_QUESTION_WORDS));
  const told = made.filter((receipt) => receipt.effect === 'change' || answers(receipt));
  // What the model has only just read may be meant for a further call. What it read before was only a means, unless asked for.
  const isPending = (read: Receipt): boolean =>
    latest.some(({ id }) => id === read.id)
      ? !told.includes(read) || told.length < clauses.length
      : !told.includes(read) && isAskedFor(read);
  if (made.some((receipt) => receipt.effect === 'read' && isPending(receipt))) return undefined;
  return { told, isSure: made.length >= clauses.length && words <= made.length * WORDS_FOR_A_CALL };
}
