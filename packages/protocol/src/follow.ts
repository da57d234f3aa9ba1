import type { Receipt } from './turn.ts';

/** The conversation that a successful call took the user to, if it is one that does so. */
export function conversationEntered({ tool, data }: Pick<Receipt, 'tool' | 'data'>): string | undefined {
  const moves = /^(conversation|session)_[a-z]|^undo$/.test(tool);
  return moves ? (data as { conversationId?: string } | undefined)?.conversationId : undefined;
}

/** The conversation that a client continues in after a turn: its own, unless the user asked for another. */
export function conversationAfter(turn: { conversationId: string; receipts: Receipt[] }): string {
  const entered = turn.receipts.filter(({ status }) => status === 'succeeded').map(conversationEntered);
  return entered.findLast(Boolean) ?? turn.conversationId;
}
