import type { HostEvent, TurnResult } from '#protocol/index';
import type { ShownTurn, Thread } from '#ui/index.ts';

export interface Request {
  turnId: string;
  conversationId: string;
  text: string;
}

export type ThreadChange =
  | HostEvent
  | { type: 'opened'; conversationId: string }
  | { type: 'page'; of: 'newest' | 'earlier'; conversationId: string; turns: TurnResult[]; earlier: number | null }
  | ({ type: 'sending' | 'unsent'; error?: TurnResult['error'] } & Request)
  | { type: 'discarded'; turnId: string };

export const EMPTY_THREAD: Thread = { loaded: false, turns: [], earlier: null };

const isAccepted = ({ status }: ShownTurn): boolean => status !== 'sending' && status !== 'unsent';
export const hasEnded = (turn: ShownTurn): boolean => isAccepted(turn) && turn.status !== 'running';
export const holdsConversation = ({ status, background }: ShownTurn): boolean =>
  status === 'sending' || (status === 'running' && !background);
export const turnsShown = ({ turns, conversationId }: Thread): ShownTurn[] =>
  turns.filter((turn) => turn.conversationId === conversationId);

function begun({ turnId, conversationId, text }: Request, status: ShownTurn['status']): ShownTurn {
  return { turnId, conversationId, transcript: text, status, reply: '', receipts: [] };
}

/** Changes, adds or removes one turn, and leaves every other one the same object. */
function withTurn(thread: Thread, turnId: string, change: (turn?: ShownTurn) => ShownTurn | undefined): Thread {
  const index = thread.turns.findLastIndex((turn) => turn.turnId === turnId);
  const [before, after] = [thread.turns[index], change(thread.turns[index])];
  if (after === before) return thread;
  const turns = thread.turns.toSpliced(before ? index : thread.turns.length, 1, ...(after ? [after] : []));
  return { ...thread, turns };
}

/** Events can arrive while a page of turns is being fetched, so for each turn the more advanced version wins. */
function withNewest(known: ShownTurn[], page: TurnResult[]): ShownTurn[] {
  const others = new Map(known.map((turn) => [turn.turnId, turn]));
  const merged = page.map((stored) => {
    const seen = others.get(stored.turnId);
    others.delete(stored.turnId);
    if (!seen || !isAccepted(seen)) return stored;
    return stored.status === 'running' ? seen : { ...stored, heard: stored.heard ?? seen.heard };
  });
  const newestAt = page.at(-1)?.at ?? '';
  return [...merged, ...[...others.values()].filter((turn) => !hasEnded(turn) || (turn.at ?? '') >= newestAt)];
}

export function changeThread(thread: Thread, change: ThreadChange): Thread {
  const whileRunning = (turnId: string, update: (turn: ShownTurn) => Partial<ShownTurn>): Thread =>
    withTurn(thread, turnId, (turn) => (turn?.status === 'running' ? { ...turn, ...update(turn) } : turn));

  switch (change.type) {
    case 'opened': {
      const { conversationId } = change;
      if (conversationId === thread.conversationId) return thread;
      return { ...EMPTY_THREAD, conversationId, turns: thread.turns.filter((turn) => !hasEnded(turn)) };
    }
    case 'page': {
      if (change.conversationId !== thread.conversationId) return thread;
      const { earlier, turns } = change;
      if (change.of === 'newest') return { ...thread, loaded: true, earlier, turns: withNewest(thread.turns, turns) };
      const paged = new Set(turns.map(({ turnId }) => turnId));
      return { ...thread, earlier, turns: [...turns, ...thread.turns.filter(({ turnId }) => !paged.has(turnId))] };
    }
    case 'sending':
    case 'unsent':
      return withTurn(thread, change.turnId, (turn) =>
        turn && isAccepted(turn) ? turn : { ...begun(change, change.type), error: change.error },
      );
    case 'discarded':
      return withTurn(thread, change.turnId, () => undefined);
    case 'turn.accepted':
      return withTurn(thread, change.turnId, (turn) => (turn && isAccepted(turn) ? turn : begun(change, 'running')));
    case 'turn.stage':
      return whileRunning(change.turnId, () => ({ stage: change.stage }));
    case 'turn.progress':
      return whileRunning(change.turnId, () => ({ progress: change.text }));
    case 'turn.text':
      return whileRunning(change.turnId, ({ reply }) => ({ reply: reply + change.delta }));
    case 'turn.receipt':
      return whileRunning(change.turnId, ({ receipts }) => ({
        receipts: [...receipts.filter(({ id }) => id !== change.receipt.id), change.receipt],
      }));
    case 'turn.background':
      return whileRunning(change.turnId, () => ({ background: true }));
    case 'turn.interrupted':
      return withTurn(thread, change.turnId, (turn) => turn && { ...turn, heard: change.heard });
    case 'turn.ended':
      return withTurn(thread, change.turnId, (turn) =>
        change.conversationId === thread.conversationId
          ? { ...change.result, heard: change.result.heard ?? turn?.heard }
          : undefined,
      );
    default:
      return thread;
  }
}
