import { nameInWords } from '#language/words';
import type { Receipt } from '#protocol/index';
import { ownerOf } from '../gate/owned-tools.ts';
import { putOffOf } from '../gate/put-off.ts';
import { changesIn, endShort } from '../loop/endings.ts';
import type { Outcome, Turn } from '../loop/turn.ts';
import { allowsTool } from '../tasks/catalog.ts';
import { say } from './wording.ts';

const waitsForApproval = (receipt: Receipt): boolean =>
  receipt.status === 'awaiting-approval' || putOffOf(receipt) !== undefined;

/** Whether the user must approve a call, or say whether this one happened, before the request can go on. */
export const needsAnswer = (receipt: Receipt): boolean => waitsForApproval(receipt) || receipt.status === 'uncertain';

/** Ends the turn if one of these calls needs an answer. */
export async function endIfWaiting(turn: Turn, receipts: Receipt[]): Promise<Outcome | undefined> {
  if (receipts.some(waitsForApproval)) return { status: 'needs-approval' };
  return receipts.some(needsAnswer) ? endShort(turn, {}) : undefined;
}

/** What the user has yet to hear of the turn's other calls. A server's own words could pass for part of the question. */
function besideQuestion({ reply, language, catalog, answering }: Turn, receipts: Receipt[]): string[] {
  const asked = receipts.findIndex(({ status }) => status === 'awaiting-approval');
  const isYes = answering !== undefined && answering.answer !== 'no' && answering.answer !== 'amend';
  const approved = isYes ? receipts.findIndex(({ turnId }) => turnId === receipts[asked]?.turnId) : -1;
  const hasSentence = (tool: string): boolean =>
    catalog.tasks.some((task) => task.executor === 'direct' && allowsTool(task, tool));
  return receipts.flatMap(({ tool, effect, status, turnId, say: sentence }, index) => {
    const isSettled = status === 'succeeded' || (status === 'failed' && index > asked);
    if (!isSettled || turnId !== receipts[asked]?.turnId || reply.text().includes(sentence)) return [];
    if (effect === 'read') return index > asked && hasSentence(tool) && !ownerOf(tool) ? [sentence] : [];
    if (index === approved && status === 'succeeded') return reply.text() ? [] : [say(language, 'done')];
    const owner = ownerOf(tool);
    if (!owner) return [sentence];
    const action = nameInWords(tool.slice(owner.length));
    return [say(language, `beside_${status}`, { action, owner: nameInWords(owner) })];
  });
}

/** Says what has been done, and then the gate's question. */
export async function askForApproval(turn: Turn): Promise<void> {
  const receipts = await turn.receipts();
  const questions = receipts.filter(({ status }) => status === 'awaiting-approval');
  const unknown = changesIn(receipts, 'uncertain').filter(({ answeredBy }) => !answeredBy);
  turn.reply.say([...besideQuestion(turn, receipts), ...[...unknown, ...questions].map((one) => one.say)].join(' '));
}
