import type { Receipt } from './turn.ts';

/** The conversation that a client continues in after a turn: its own, unless the user asked for another. */
export function conversationAfter(turn: { conversationId: string; receipts: Receipt[] }): string {
  const moved = turn.receipts.findLast(
    ({ tool, status }) => /^(conversation|session)_[a-z]/.test(tool) && status === 'succeeded',
  );
  return (moved?.data as { conversationId?: string } | undefined)?.conversationId ?? turn.conversationId;
}
