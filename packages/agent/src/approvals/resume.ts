import { type Resumption, selectAgain } from '../loop/select.ts';
import type { Answering, Outcome, Turn } from '../loop/turn.ts';
import { endIfWaiting } from './ask.ts';
import { say } from './wording.ts';

/** The replies to the answers after which no call is made. */
const NO_CALL: Partial<Record<Answering['answer'], string>> = {
  no: 'declined',
  happened: 'happened',
  'did-not-happen': 'did_not_happen',
};

/** Acts on the user's answer about an earlier call. Code makes the call, with exactly the arguments that were shown. */
export async function resumeFromAnswer(turn: Turn, answering: Answering): Promise<Outcome | Resumption> {
  const { receipt: asked, answer, direct } = answering;
  const end = (status: Outcome['status'], words: string): Outcome => {
    turn.reply.say(words);
    return { status };
  };
  const taken = await answering.take();
  if (!taken && answer !== 'amend') {
    return end('no-action', say(turn.language, asked.answeredBy ? 'answered' : 'expired'));
  }
  const said = NO_CALL[answer];
  if (said) return end(answer === 'no' ? 'no-action' : 'completed', say(turn.language, said));
  if (answer === 'always' && !asked.mayAlwaysAllow) turn.reply.say(say(turn.language, 'only_once'));

  const reason = 'It answers the question that this task asked.';
  const selection = selectAgain(turn, { task: answering.task, receipts: [...(await turn.receipts()), asked], reason });
  if (answer === 'amend') return { selection };

  const attempt = await turn.openAttempt(selection.task, [], [asked.tool]);
  const receipt = await attempt.call({ tool: asked.tool, arguments: asked.arguments, step: 0, callId: asked.id });
  attempt.close();
  const waiting = await endIfWaiting(turn, [receipt]);
  if (waiting) return waiting;
  if (receipt.status === 'refused') return end('incomplete', say(turn.language, 'tool_gone', { tool: asked.tool }));
  if (direct) return end(receipt.status === 'succeeded' ? 'completed' : 'incomplete', receipt.say);

  return { selection, retry: { advice: '', receipts: await turn.receipts(), answered: receipt } };
}
