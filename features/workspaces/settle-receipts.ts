import { closeQuestion, listQuestions, readQuestion } from '#agent/approvals/questions';
import type { Needs } from '#agent/index';
import { STATES } from './apply.ts';
import { WRITING_TOOLS } from './proposal-tools.ts';
import { findProposal } from './proposals.ts';

/** A write to a folder that was cut short leaves an uncertain receipt. The proposal knows, so the user is not asked. */
export async function settleReceipts({ db, events }: Needs<'db' | 'events'>): Promise<void> {
  for (const { id, tool, status, arguments: input } of await listQuestions(db)) {
    const action = (['apply', 'undo'] as const).find((one) => WRITING_TOOLS[one] === tool);
    if (!action || status !== 'uncertain') continue;
    const proposal = await findProposal(db, String(Object(input).digest)).catch(() => undefined);
    const question = await readQuestion(db, id);
    if (!proposal || proposal.operation || !question) continue;
    const outcome = proposal.state === STATES[action].done ? 'succeeded' : 'failed';
    await closeQuestion(db, { entry: question.entry, status: outcome, by: 'recovery' });
    events.changed('approvals');
  }
}
