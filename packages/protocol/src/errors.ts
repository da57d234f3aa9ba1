/**
 * `usage`: a bad argument, setting or task file. `audio`: a recording that cannot be read. `model`: a model that
 * cannot be fetched, reached or understood. `refused`: a request that is well formed but cannot be done.
 */
export const ERROR_CODES = ['usage', 'audio', 'database', 'model', 'refused', 'busy', 'cancelled', 'internal'] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** An error as it crosses a thread or a socket. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

/** An error meant for the user: its message says what happened and what to do next. */
export class SaysoError extends Error {
  override name = 'SaysoError';
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const usageError = (message: string): SaysoError => new SaysoError('usage', message);

/** Ends a call with nothing changed. If a tool's sentence ends in a question mark, it is put to the user. */
export function refuse(sentence: string): never {
  throw new SaysoError('refused', sentence);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What `work` returns, or `fallback` if it throws. */
export function tryOr<T, Fallback = undefined>(work: () => T, fallback?: Fallback): T | Fallback {
  try {
    return work();
  } catch {
    return fallback as Fallback;
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof SaysoError) return { code: error.code, message: error.message };
  if (error instanceof Error && error.name === 'AbortError') return { code: 'cancelled', message: 'Cancelled.' };
  return { code: 'internal', message: messageOf(error) };
}
