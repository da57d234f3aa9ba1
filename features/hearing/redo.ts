import type { StoredTurn } from '#agent/conversations/results';
import { textsIn } from '#agent/gate/phrases';
import type { Heard } from '#agent/index';
import { previousExchange } from '#agent/loop/history';
import { corrected, restatedIn } from './restated.ts';

interface Redo {
  text: string;
  /** The misheard request, and then any corrections of it that were misheard too. */
  misheard: StoredTurn[];
}

function lastOf(history: StoredTurn[], now: Date): StoredTurn | undefined {
  const previous = previousExchange({ history, now });
  return history.find((turn) => turn === previous);
}

/** The request that "no, I said Siobhan" asks for, if the words put the last one right. */
export async function redoOf(
  { text, history, catalog }: Pick<Heard, 'text' | 'history' | 'catalog'>,
  now: Date,
): Promise<Redo | undefined> {
  const restated = restatedIn(text);
  const last = restated && lastOf(history, now);
  if (!restated || !last || last.isRequestOutside || last.status === 'running') return undefined;
  // A feature that reads the correction itself, as for a timer's length, changes its thing in place.
  if (await catalog.understand(text, last)) return undefined;
  const before = { text: last.transcript, history: history.slice(0, history.indexOf(last)), catalog };
  const earlier = await redoOf(before, new Date(last.at));
  const used = last.receipts.flatMap((receipt) => textsIn(receipt.arguments));
  const request = corrected(earlier?.text ?? last.transcript, restated, used);
  return request === undefined ? undefined : { text: request, misheard: [...(earlier?.misheard ?? []), last] };
}
