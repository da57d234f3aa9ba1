import { refuse, SaysoError, tryOr } from '#protocol/index';

export const MEMORY_BYTES = 64_000_000;
/** Of an input, a result, a stored value, and any one request to the host. */
export const MESSAGE_BYTES = 256_000;
/** Of what one call logs and emits. */
export const STREAM_BYTES = 64_000;
export const STREAM_ITEMS = 1000;
export const LIST_BYTES = 4_000_000;
export const FETCHED_BYTES = 2_000_000;
/** The `store_quota` constraint has the same figure. */
export const DATA_BYTES = 50_000_000;
export const SOURCE_BYTES = 2_000_000;
export const SOURCE_FILES = 200;
const JSON_DEPTH = 64;

export interface Allowance {
  /** Time in the Store's own code. */
  computeMs: number;
  /** With the time that it waits for the host. */
  totalMs: number;
  requests: number;
}

export const CALL: Allowance = { computeMs: 2000, totalMs: 30_000, requests: 10_000 };
/** For a migration, a test, or a render of a panel. */
export const LONG_JOB: Allowance = { computeMs: 10_000, totalMs: 120_000, requests: 1_000_000 };

export const size = (bytes: number): string => (bytes < 1e6 ? `${bytes / 1e3} kB` : `${bytes / 1e6} MB`);

/** Turns a usage error into a refusal, which is how a tool says that nothing changed. */
export function asRefusal(error: unknown): never {
  if (error instanceof SaysoError && error.code === 'usage') refuse(error.message);
  throw error;
}

/** Ends a job even if the Store catches it. */
export class LimitError extends SaysoError {
  constructor(sentence: string) {
    super('refused', sentence);
  }
}

const isDeeper = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1)));

/** JSON from a sandbox, which must not be so deep that it overflows the stack of whatever writes it out again. */
export function parseShallow(json: string): unknown {
  const value: unknown = tryOr(() => JSON.parse(json));
  if (value === undefined) refuse('It gave the host something that is not JSON.');
  return isDeeper(value, JSON_DEPTH) ? refuse(`It nested a value more than ${JSON_DEPTH} levels deep.`) : value;
}
