import { callsOff } from '#language/phrases';
import { isTransient } from '#models/language/failures';
import { type Receipt, SaysoError, type Task, toFailure } from '#protocol/index';
import { allowsTool } from '../tasks/catalog.ts';
import { type Backing, readReply, wantsAction } from './backing.ts';
import { changesIn } from './endings.ts';
import { outcomeOf } from './execute-direct.ts';
import { MAX_STEPS, type ModelExecution } from './execute-model.ts';
import { FALSE_CLAIM, judge } from './judge.ts';
import { worthTelling } from './own-sentences.ts';
import { reviewsFor } from './review.ts';
import type { Attempt, Outcome, Shortfall, Turn } from './turn.ts';
import { sayOfTurn } from './turn-words.ts';

interface Completing {
  task: Task;
  attempt: Attempt;
  execution: ModelExecution;
  deliberate: boolean;
  /** The selected task has a tool that changes something. */
  canChange: boolean;
  /** Later attempts have the rest of the request. */
  isPart: boolean;
  isRetry: boolean;
  /** The judge would be a small model, which passes too much. */
  isSmall: boolean;
}

/** Nothing but questions, after at most a word or two such as "Sure." */
const onlyAsks = (text: string): boolean => /^(\S+( \S+)?[.!] )?([^.!?？]+[?？])+\s*$/.test(text);
const endsByAsking = (text: string): boolean => /[?？؟]\W*$/.test(text.slice(-10));
const succeeded = ({ status }: Receipt): boolean => status === 'succeeded';
/** Two equal successes are two effects, but a reason for several failures is given once. */
const sentencesOf = (receipts: Receipt[]): string =>
  receipts
    .filter((one) => succeeded(one) || receipts.find(({ say }) => say === one.say) === one)
    .map(({ say }) => say)
    .join(' ');

function executionFault(
  { error, unfinished, stuck, text, cut, own }: ModelExecution,
  language: string,
): Shortfall | undefined {
  if (error)
    return { kind: isTransient(error) ? 'transient' : 'execution', problem: error.message, error: toFailure(error) };
  if (cut) return { kind: 'execution', problem: 'The reply was cut short.', undone: sayOfTurn(language, 'cut_short') };
  if (stuck)
    return { kind: 'execution', problem: 'It went round in circles.', undone: sayOfTurn(language, 'repeating') };
  if (unfinished)
    return { kind: 'task', problem: `It used all ${MAX_STEPS} steps.`, undone: sayOfTurn(language, 'too_many_steps') };
  if (!text && !own) return { kind: 'task', problem: 'It gave no reply.', undone: sayOfTurn(language, 'no_reply') };
  return undefined;
}

export function missingReceipt(task: Task, text: string, receipts: Receipt[]): Shortfall | undefined {
  const has = receipts.some(({ tool, status }) => status === 'succeeded' && allowsTool({ tools: task.requires }, tool));
  if (task.requires.length === 0 || has || onlyAsks(text)) return undefined;
  return { kind: 'task', problem: `The task needs a successful call of ${task.requires.join(' or ')}.` };
}

/** The tasks that did the work. The selected one was only a guess if just other tasks' tools were called. */
function tasksAtWork({ task, attempt, execution }: Completing): Task[] {
  const called = new Set(execution.receipts.flatMap(({ tool }) => attempt.taskOf(tool) ?? []));
  return called.size > 0 ? [...called] : [task];
}

/** What the judge is asked about, if anything. A question to the user that follows no change has nothing left undone. */
function questionFor(
  { execution: { own, text }, attempt, deliberate, isRetry, isSmall, canChange }: Completing,
  { backing, receipts, isIdle }: { backing: Backing; receipts: Receipt[]; isIdle: boolean },
): 'all' | 'claims' | undefined {
  if (own) return own.told.every(succeeded) && (!own.isSure || isRetry || backing !== 'clear') ? 'all' : undefined;
  const asks = endsByAsking(text) && changesIn(receipts, 'succeeded').length === 0;
  // A small model takes longer to judge than to answer, and adds nothing to code's review of the same words.
  const isReviewed = isSmall && receipts.every(succeeded) && reviewsFor(attempt.tools, receipts).length > 0;
  if (isReviewed && !deliberate && (backing === 'clear' || backing === 'likely')) return undefined;
  if (deliberate || (isIdle && canChange) || (receipts.length > 0 && !asks)) return 'all';
  return backing === 'clear' ? undefined : 'claims';
}

/** The classifier alone does not condemn an answer to a request for words, except once in place of a small model's verdict. */
function weighed(backing: Backing, { isIdle, canChange, isSmall, isRetry }: Completing & { isIdle: boolean }): Backing {
  if (backing === 'suspect') return isSmall && !isRetry ? 'unbacked' : 'doubtful';
  if (backing !== 'clear' || !isIdle) return backing;
  return canChange ? 'doubtful' : 'likely';
}

/** Tells the user that what they heard was wrong. Neither that nor the correction stays in the stored reply. */
function correct(turn: Turn, { kind }: Shortfall, heard: { wrong: string[]; receipts: Receipt[] }): void {
  const didSome = changesIn(heard.receipts, 'succeeded').length > 0;
  const correction = sayOfTurn(turn.language, kind !== 'claim' ? 'not_finished' : didSome ? 'did_part' : 'did_nothing');
  turn.reply.say(correction);
  for (const sentence of [...heard.wrong, correction]) turn.reply.withdraw(sentence);
}

/** Decides whether an attempt succeeded, and so whether its held text is said. */
export async function complete(turn: Turn, completing: Completing): Promise<Outcome | Shortfall> {
  const { execution, canChange, isPart, isSmall } = completing;
  const { text, saidBefore, own } = execution;
  const receipts = await turn.receipts();
  const tasks = tasksAtWork(completing);
  const isRepeat = text !== '' && execution.said === '' && execution.receipts.length === 0 && turn.reply.has(text);
  const worded = `${saidBefore}\n${text}`.trim();
  const reading = await readReply(turn, worded, receipts);
  // A model that was asked to act, and neither did so nor declined, may have claimed it in words that were not recognised.
  const isSilent = receipts.length === 0 && reading.refusals.length === 0 && !endsByAsking(text);
  const isIdle = isSilent && (canChange || !isSmall) && (await wantsAction(turn));
  const backing = weighed(reading.backing, { ...completing, isIdle });
  const owing = own || callsOff(turn.request) ? [] : tasks;
  const missing = owing.map((task) => missingReceipt(task, text, receipts)).find(Boolean);
  // A direct task's tool has said why it could not, which is the answer, whatever the model made of it.
  const refusal = missing && tasks.every(({ executor }) => executor === 'direct') && replyWithReceipts(turn, execution);
  if (refusal) return refusal;
  let shortfall = executionFault(execution, turn.language) ?? (backing === 'unbacked' && !own ? FALSE_CLAIM : missing);
  let said = `${saidBefore}\n${execution.said}`.trim();
  let by: 'code' | 'judge' = 'code';

  const question = shortfall ? undefined : questionFor(completing, { backing, receipts, isIdle });
  // The reply is said while the judge works, unless it is doubtful or the judge has already failed one in this turn.
  const hasFailedOne = turn.trace.verdicts.some((verdict) => verdict.by === 'judge' && !verdict.passed);
  const isSaidAtOnce = own !== undefined || (backing !== 'doubtful' && !(question && hasFailedOne));
  if (!shortfall && isSaidAtOnce) {
    execution.release();
    if (own) turn.reply.say(sentencesOf(own.told.filter(({ say }) => !turn.reply.text().includes(say))));
    said = worded;
  }
  if (question) {
    const reply = isSaidAtOnce ? turn.reply.text() : `${turn.reply.text()} ${text.slice(execution.said.length)}`;
    try {
      const verdict = await judge(turn, tasks, reply, receipts);
      const counts =
        verdict?.kind === 'claim' ? worded !== '' : question === 'all' && !(isPart && verdict?.kind === 'request');
      [by, shortfall] = ['judge', counts ? verdict : undefined];
    } catch (error) {
      turn.signal.throwIfAborted();
      if (backing === 'doubtful' || !receipts.every(succeeded) || !(error instanceof SaysoError)) throw error;
      // Every call succeeded, so the reply stands as it is. But a verdict that cannot be read is not a pass.
      execution.release();
      const wasInDoubt = reading.backing !== 'clear' || question === 'all';
      if (wasInDoubt && !isTransient(error)) return { status: 'incomplete', error: toFailure(error) };
    }
    if (!shortfall || shortfall.kind === 'request') execution.release();
  }

  const heardClaims = reading.claims.filter((claim) => said.includes(claim));
  const isMisled = shortfall?.kind === 'claim' && (reading.claims.length === 0 || heardClaims.length > 0);
  if (shortfall && said && (isMisled || shortfall.kind === 'task')) {
    const wrong = heardClaims.length > 0 ? heardClaims : said.split('\n');
    correct(turn, shortfall, { wrong: isMisled ? wrong : [], receipts });
  }
  // A model that was told what is undone, and gave the same answer again, has nothing more to offer.
  if (shortfall && isRepeat) shortfall = { ...shortfall, kind: 'execution' };
  turn.trace.verdicts.push({ by, passed: !shortfall, reason: shortfall?.problem ?? 'Done.' });
  return shortfall ? { ...shortfall, refusals: reading.refusals } : own ? outcomeOf(own.told) : { status: 'completed' };
}

/** Replies with the tools' own sentences, which cannot claim more than was done. Undefined if no tool ran. */
export function replyWithReceipts(turn: Turn, execution: ModelExecution): Outcome | undefined {
  const told = worthTelling(execution);
  if (told.length === 0 || execution.error) return undefined;
  turn.reply.say(sentencesOf(told));
  turn.trace.verdicts.push({ by: 'code', passed: true, reason: 'The receipts are the reply.' });
  if (!execution.latest.some(({ status }) => status === 'refused')) return outcomeOf(told);
  turn.reply.say(sayOfTurn(turn.language, 'not_done', { began: true, explains: false }));
  return { status: 'incomplete' };
}

/** Names the changes of an attempt that passes the request on, since the next one may not. */
export function sayChangesSoFar(turn: Turn, execution: ModelExecution, attempt: Attempt): void {
  const changes = changesIn(worthTelling(execution), 'succeeded');
  turn.reply.say(sentencesOf(changes.filter(({ tool }) => attempt.taskOf(tool)?.executor === 'direct')));
}
