import type { HostEvent, Receipt } from '#protocol/index';

/** A tool call that runs if the user says so, and the turn that asks them. */
export interface Question {
  turnId: string;
  conversationId: string;
  call: Receipt;
}

/** A question is spoken before its turn has ended, so it is known from its receipt on. */
export function questionIn(event: HostEvent): Question | undefined {
  if (event.type !== 'turn.receipt' && event.type !== 'turn.ended') return undefined;
  const receipts = event.type === 'turn.receipt' ? [event.receipt] : event.result.receipts;
  const call = receipts.findLast(({ status }) => status === 'awaiting-approval' || status === 'uncertain');
  return call && { turnId: event.turnId, conversationId: event.conversationId, call };
}
