import { LRUCache } from 'lru-cache';
import type { Receipt } from '#protocol/index';
import type { StoredTurn } from './results.ts';
import type { Ending } from './turns.ts';

const KEPT_MS = 60 * 60_000;
const KEPT_TURNS = 1000;

/** The text of private turns, which is in this process's memory and nowhere else. Their rows are stored without it. */
export function createPrivateTexts() {
  const held = new LRUCache<string, { request: string; ending?: Ending }>({
    max: KEPT_TURNS,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  function fillReceipt<Some extends Receipt>(receipt: Some): Some {
    const known = held.get(receipt.turnId)?.ending?.result.receipts.find(({ id }) => id === receipt.id);
    return known ? { ...receipt, arguments: known.arguments, say: known.say, data: known.data } : receipt;
  }

  return {
    begin: (turnId: string, request: string) => void held.set(turnId, { request }),
    end: (ending: Ending) => void held.set(ending.result.turnId, { request: ending.result.transcript, ending }),
    of: (turnId: string) => held.get(turnId),
    /** Adds a stored turn's text, if this process holds it. */
    fill(turn: StoredTurn): StoredTurn {
      const known = held.get(turn.turnId);
      if (!known) return turn;
      const { result, outside = false } = known.ending ?? {};
      const receipts = turn.receipts.map(fillReceipt);
      return {
        ...turn,
        transcript: known.request,
        reply: result?.reply ?? '',
        error: result?.error,
        outside: outside || turn.isRequestOutside === true,
        receipts,
        pending: known.ending?.trace?.pending as StoredTurn['pending'],
      };
    },
    fillReceipt,
  };
}

export type PrivateTexts = ReturnType<typeof createPrivateTexts>;
