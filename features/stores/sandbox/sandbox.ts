import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { SaysoError } from '#protocol/index';
import type { Job } from '../guest/serve.ts';
import { type Allowance, LimitError, parseShallow } from '../limits.ts';
import { startThread, type Thread } from './thread.ts';

const MAX_THREADS = 8;
const IDLE_MS = 60_000;

/** What the Store's own code threw. Its message is the Store's text. */
export class Thrown extends SaysoError {
  constructor(
    message: string,
    readonly trace = '',
  ) {
    super('refused', message);
  }
}

export interface Run {
  /** Jobs with the same key may share a machine, and so its variables. Without a key, `code` is a plain script. */
  key?: string;
  code: string;
  job?: Job;
  allowance: Allowance;
  /**
   * Answers the code's requests. A plain refusal or usage error is thrown in the sandbox, where it may be caught. Any
   * other error is the job's outcome, whatever the code does next. `signal` fires when the job ends.
   */
  answer(method: string, input: unknown, signal: AbortSignal): Promise<unknown>;
  timeZone?: string;
  skewMs?: number;
  signal?: AbortSignal;
}

/** Threads are shared by all Stores and hold one job at a time, so an idle Store costs none and a stuck one costs one. */
export type Sandbox = ReturnType<typeof createSandbox>;

const isCatchable = (error: unknown): error is SaysoError =>
  error instanceof SaysoError && !(error instanceof LimitError) && ['refused', 'usage'].includes(error.code);

let compiled: Promise<WebAssembly.Module> | undefined;
const engine = (): Promise<WebAssembly.Module> =>
  (compiled ??= readFile(createRequire(import.meta.url).resolve('quickjs-wasi/quickjs.wasm')).then((bytes) =>
    WebAssembly.compile(bytes),
  ));

export function createSandbox() {
  const threads = new Set<Thread>();
  /** With the timer that ends each. The last thread is kept, so that a call after a pause is quick. */
  const idle = new Map<Thread, NodeJS.Timeout>();
  const waiting: (() => void)[] = [];
  let running = 0;
  let closed = false;

  function end(thread: Thread): Promise<unknown> {
    clearTimeout(idle.get(thread));
    idle.delete(thread);
    threads.delete(thread);
    return thread.end();
  }

  async function take(key: string | undefined): Promise<Thread> {
    const free = [...idle.keys()];
    const thread = free.find(({ has }) => has(key)) ?? free.at(-1) ?? (await startThread(await engine()));
    clearTimeout(idle.get(thread));
    idle.delete(thread);
    threads.add(thread);
    return thread;
  }

  async function runOnThread({ key, code, job, allowance, answer, timeZone, skewMs, signal }: Run): Promise<string> {
    const thread = await take(key);
    const ended = new AbortController();
    let fatal: { error: unknown } | undefined;
    async function reply(method: string, input: string): Promise<string> {
      try {
        if (!fatal) return JSON.stringify({ value: await answer(method, parseShallow(input), ended.signal) });
      } catch (error) {
        if (isCatchable(error)) return JSON.stringify({ error: error.message });
        fatal = { error };
      }
      return '{"error":"This call is over."}';
    }
    const order = { key, job: JSON.stringify(job ?? null), timeZone: timeZone ?? 'UTC', skewMs: skewMs ?? 0 };
    const outcome = await (async () => {
      signal?.throwIfAborted();
      if (closed) throw new SaysoError('busy', 'Sayso is shutting down.');
      return thread.run(thread.has(key) ? order : { ...order, code }, { allowance, answer: reply, signal });
    })().catch((error: unknown) => {
      ended.abort();
      void end(thread);
      throw fatal?.error ?? error;
    });
    idle.set(thread, setTimeout(() => threads.size > 1 && end(thread), IDLE_MS).unref());
    if (fatal) throw fatal.error;
    if ('result' in outcome) return outcome.result;
    throw outcome.isLimit ? new LimitError(outcome.error) : new Thrown(outcome.error, outcome.stack);
  }

  return {
    async run(run: Run) {
      if (running < MAX_THREADS) running++;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      try {
        return await runOnThread(run);
      } finally {
        const next = waiting.shift();
        if (next) next();
        else running--;
      }
    },
    async close() {
      closed = true;
      await Promise.all([...threads].map(end));
    },
  };
}
