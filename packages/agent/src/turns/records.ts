import type { TurnResult } from '#protocol/index';
import { readTurns, type StoredTurn, type TurnFilter } from '../conversations/results.ts';
import type { Parts } from './parts.ts';

/** Stored turns, with the text of the private ones that this process still holds. */
export async function readHistory(
  { db, privateTexts }: Pick<Parts, 'db' | 'privateTexts'>,
  filter: TurnFilter,
): Promise<StoredTurn[]> {
  return (await readTurns(db, filter)).map(privateTexts.fill);
}

/** A turn without the fields that clients are not shown. */
export function publicTurn(turn: TurnResult & Partial<StoredTurn>): TurnResult {
  const {
    seq: _seq,
    messageIds: _ids,
    outside: _outside,
    outsideFrom: _from,
    isRequestOutside: _request,
    inBackground: _background,
    endedAtMs: _ended,
    language: _language,
    pending: _pending,
    ...result
  } = turn;
  return result;
}
