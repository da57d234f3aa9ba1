import type { Receipt, TurnResult } from '#protocol/index';

/** An equal request this soon is taken for the same one, unless the client says how it is meant. */
const SAME_REQUEST_MS = 60_000;
/** How long a client that says that it is retrying may take. */
const RETRY_MS = 3_600_000;

const STANDING: Receipt['status'][] = ['started', 'succeeded', 'uncertain', 'awaiting-approval', 'approved'];

type Turn = Pick<TurnResult, 'status' | 'receipts' | 'at' | 'timings'>;

export const hasChanged = ({ receipts }: Pick<Turn, 'receipts'>): boolean =>
  receipts.some(({ effect, status }) => effect === 'change' && STANDING.includes(status));

/**
 * Whether a request repeats an equal one's turn, and so gets that turn's reply. "Light on", "light off", "light on" are
 * three requests, so a change by a `later` turn of the caller ends the doubt. So does the light's having been switched
 * off by hand, which `isOverturned` says.
 */
export function isRetryOf(
  turn: Turn,
  { isDeclared, isOverturned, later, now }: { isDeclared: boolean; isOverturned: boolean; later: Turn[]; now: number },
): boolean {
  if (turn.status === 'running') return true;
  const age = now - Date.parse(turn.at) - (turn.timings.totalMs ?? 0);
  const isAnswered = turn.status !== 'failed' && turn.status !== 'cancelled';
  if (isDeclared) return age < RETRY_MS && (isAnswered || hasChanged(turn));
  return age < SAME_REQUEST_MS && hasChanged(turn) && !isOverturned && !later.some(hasChanged);
}
