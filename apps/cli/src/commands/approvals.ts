import type { Client } from '#client/client';
import { type Answer, answering, shortId, usageError } from '#protocol/index';
import { answerAtTerminal } from '#terminal/answer-at-terminal';
import { conversing } from '#terminal/conversing';
import { aside, hostCommand, interruptSignal, localTime, print, type TurnFlags, withClient } from '#terminal/index';
import { receiptLine } from '#terminal/turn-output';

const OUTCOMES: Answer[] = ['happened', 'did-not-happen', 'try-again'];

export const approvals = hostCommand(async (client, flags) => {
  const { questions } = await client.call('question.list', {});
  for (const question of questions) {
    const { id, at, say, status } = question;
    const how = status === 'uncertain' ? `sayso settle ${OUTCOMES.join('|')}` : 'sayso approve|deny';
    const lines = [`${localTime(at)}  ${say}`, receiptLine(question), `${how} ${shortId(id)}`];
    print(flags, question, lines.join('\n  '));
  }
  if (questions.length === 0 && !flags.json) aside('Nothing is waiting for you.');
});

/** The start of an id is enough, and no id is needed while there is only one such question. */
async function questionFor(client: Client, status: 'uncertain' | 'awaiting-approval', id = '') {
  const { questions } = await client.call('question.list', {});
  const [found, another] = questions.filter((question) => question.status === status && question.id.startsWith(id));
  if (found && !another) return found;
  const what = status === 'uncertain' ? 'uncertain' : 'waiting for approval';
  const problem = found ? `Several calls are ${what}, so give an id` : `No call${id && ` "${id}"`} is ${what}`;
  throw usageError(`${problem}. \`sayso approvals\` lists them.`);
}

function answer(flags: TurnFlags, given: Answer, id?: string): Promise<void> {
  const signal = interruptSignal();
  return withClient(flags, async (client) => {
    const question = await questionFor(client, OUTCOMES.includes(given) ? 'uncertain' : 'awaiting-approval', id);
    const say = conversing(client, { ...flags, conversation: question.conversationId });
    await answerAtTerminal(await say(answering(question.id, given), { signal }), { say, flags, signal });
  });
}

export const approve = (flags: TurnFlags & { always?: boolean }, id?: string): Promise<void> =>
  answer(flags, flags.always ? 'always' : 'yes', id);

export const deny = (flags: TurnFlags, id?: string): Promise<void> => answer(flags, 'no', id);

export async function settle(flags: TurnFlags, outcome: string, id?: string): Promise<void> {
  const given = OUTCOMES.find((candidate) => candidate === outcome);
  if (!given) throw usageError(`"${outcome}" is not one of ${OUTCOMES.join(', ')}.`);
  return answer(flags, given, id);
}
