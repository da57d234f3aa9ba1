import { askToCancel } from '../conversations/turns.ts';
import type { Parts } from './parts.ts';

/** Cancels a turn at once if it runs here. Otherwise its host learns of it by a message, or at its next heartbeat. */
export async function cancelTurn(
  { db, running, peers }: Pick<Parts, 'db' | 'running' | 'peers'>,
  turnId: string,
): Promise<void> {
  const turn = running.get(turnId);
  if (turn) return turn.controller.abort();
  await askToCancel(db, turnId);
  peers.tell({ cancel: turnId });
}
