import { askToCancel } from '../conversations/turns.ts';
import type { Parts } from './parts.ts';

/** At once if the turn runs here. Otherwise its host is told, and finds the request in `db` if it does not hear. */
export async function cancelTurn(
  { db, running, peers }: Pick<Parts, 'db' | 'running' | 'peers'>,
  turnId: string,
): Promise<void> {
  const turn = running.get(turnId);
  if (turn) return turn.controller.abort();
  await askToCancel(db, turnId);
  peers.tell({ cancel: turnId });
}
