import { SaysoError } from '#protocol/index';

/** Stops waiting when the signal fires, whether or not the work heeds it. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<T = void>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** Runs work one piece at a time, in the order given. */
export function createQueue(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

const FIRST_POLL_MS = 10;
const LONGEST_POLL_MS = 250;

/** Asks, less and less often, until the answer is neither false nor undefined. */
export async function pollUntil<T>(ask: () => Promise<T | false | undefined>, signal?: AbortSignal): Promise<T> {
  for (let waitMs = FIRST_POLL_MS; ; waitMs = Math.min(LONGEST_POLL_MS, waitMs * 2)) {
    const answer = await ask();
    if (answer !== false && answer !== undefined) return answer;
    await untilAborted(new Promise((resolve) => setTimeout(resolve, waitMs)), signal);
  }
}

const OUTAGE_PATIENCE_MS = 5000;

/** Repeats work that is safe to repeat while the database is out of reach, for a few seconds from the first failure. */
export async function throughOutage<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  let failedAt: number | undefined;
  async function attempt(): Promise<{ value: T } | undefined> {
    try {
      return { value: await work() };
    } catch (error) {
      failedAt ??= performance.now();
      const isOutage = error instanceof SaysoError && error.code === 'database';
      if (!isOutage || performance.now() - failedAt > OUTAGE_PATIENCE_MS) throw error;
      return undefined;
    }
  }
  return (await pollUntil(attempt, signal)).value;
}

/** Calls share the first call's result. If that rejects, the next call tries again. */
export function onceItWorks<Input extends unknown[], Result>(
  make: (...input: Input) => Promise<Result>,
): (...input: Input) => Promise<Result> {
  let making: Promise<Result> | undefined;
  return (...input) => {
    making ??= make(...input).catch((error: unknown) => {
      making = undefined;
      throw error;
    });
    return making;
  };
}
