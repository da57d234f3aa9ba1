import { formatList } from '#language/formats';
import { nameInWords } from '#language/words';
import type { Receipt, Task } from '#protocol/index';
import type { PutOff } from '../gate/put-off.ts';
import { type Resumption, selectAgain } from '../loop/select.ts';
import type { Answering, Attempt, Outcome, Turn } from '../loop/turn.ts';
import { endIfWaiting } from './ask.ts';
import { say } from './wording.ts';

const REASON = 'It answers the question that this task asked.';

/** The replies to the answers after which the call is not made. */
const NO_CALL: Partial<Record<Answering['answer'], string>> = {
  no: 'declined',
  happened: 'happened',
  'did-not-happen': 'did_not_happen',
};

/** Makes the call that was asked about, unless the answer is no, and then those that waited behind it. */
async function makeCalls(turn: Turn, answering: Answering, askedBy: Task): Promise<Receipt[]> {
  const attempts: Attempt[] = [];
  const needed = [answering, ...answering.behind].map(({ receipt }) => receipt.tool);
  async function make({ receipt, task }: Pick<Answering, 'receipt' | 'task'>, putOff?: PutOff): Promise<Receipt> {
    let attempt = attempts.find(({ tools }) => tools.some(({ name }) => name === receipt.tool));
    if (!attempt) {
      const owner =
        receipt === answering.receipt
          ? askedBy
          : selectAgain(turn, { task, receipts: [{ ...receipt, status: 'approved' }], reason: REASON }).task;
      attempt = await turn.openAttempt(owner, [], needed);
      attempts.push(attempt);
    }
    return attempt.call({ tool: receipt.tool, arguments: receipt.arguments, step: 0, callId: receipt.id, putOff });
  }

  const made = answering.answer === 'no' ? [] : [await make(answering)];
  // A call that only kept its place may make no sense without the one before it.
  const needs = ['succeeded', 'awaiting-approval'].includes(made[0]?.status ?? '') ? undefined : 'answer';
  for (const one of answering.behind) made.push(await make(one, { ...one.putOff, needs: one.putOff.needs ?? needs }));
  for (const attempt of attempts) attempt.close();
  return made;
}

/** Acts on the user's answer about an earlier call. Code makes the call, with exactly the arguments that were shown. */
export async function resumeFromAnswer(turn: Turn, answering: Answering): Promise<Outcome | Resumption> {
  const { receipt: asked, answer, direct, behind, task } = answering;
  const tell = (key: string, values?: Record<string, string>): void => turn.reply.say(say(turn.language, key, values));
  const taken = await answering.take();
  const isOver = !taken && answer !== 'amend';
  if (isOver && Object(asked.data).withdrawn) tell('tool_gone', { tool: nameInWords(asked.tool) });
  else if (isOver) tell(asked.answeredBy ? 'answered' : 'expired');
  if (behind.length > 0 && (answer === 'amend' || (isOver && !asked.answeredBy))) {
    const undone = behind.map(({ putOff }) => putOff.what);
    tell('not_made', { what: formatList(turn.language, undone) });
  }
  if (isOver) return { status: 'no-action' };
  const select = (receipts: Receipt[]) => selectAgain(turn, { task, receipts, reason: REASON });
  if (answer === 'amend') return { selection: select([asked]) };

  const said = NO_CALL[answer];
  if (said) tell(said);
  if (said && behind.length === 0) return { status: answer === 'no' ? 'no-action' : 'completed' };
  if (answer === 'always' && !asked.mayAlwaysAllow) tell('only_once');

  const waited = behind.map(({ receipt }): Receipt => ({ ...receipt, status: 'approved' }));
  const selection = select([...(await turn.receipts()), ...waited, asked]);
  const made = await makeCalls(turn, answering, selection.task);
  const waiting = await endIfWaiting(turn, made);
  if (waiting) return waiting;
  const gone = made.find(({ status }) => status === 'refused');
  if (gone || direct || said) {
    for (const receipt of made) if (receipt.status !== 'refused') turn.reply.say(receipt.say);
    if (gone) tell('tool_gone', { tool: nameInWords(gone.tool) });
    return { status: made.every(({ status }) => status === 'succeeded') ? 'completed' : 'incomplete' };
  }
  const receipts = await turn.receipts();
  return { selection, retry: { advice: '', receipts, answered: made.at(-1) } };
}
