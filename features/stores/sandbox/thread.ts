import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { messageOf, SaysoError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { deferred } from '#runtime/promises';
import { type Allowance, LimitError } from '../limits.ts';
import type { Order, Outcome, Report, SandboxSetup } from './messages.ts';

interface Supervision {
  allowance: Allowance;
  /** Never rejects. */
  answer(method: string, input: string): Promise<string>;
  signal?: AbortSignal;
}

/** A worker that runs one job at a time. */
export type Thread = Awaited<ReturnType<typeof startThread>>;

/** QuickJS cannot interrupt a slow built-in, so time is kept from here, and a job that is over it loses its thread. */
export async function startThread(wasm: WebAssembly.Module) {
  const { port1: answers, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(packagePath('dist', 'sandbox.worker.js'), {
    workerData: { wasm, answers: port2, answered } satisfies SandboxSetup,
    transferList: [port2],
    env: {},
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  let keys: string[] = [];
  let onReport: ((report: Report) => void) | undefined;
  let onEnd: ((cause: string) => void) | undefined;
  worker.on('error', (error) => onEnd?.(messageOf(error))).on('exit', () => onEnd?.('it was closed'));
  await once(worker, 'message');
  worker.on('message', (report) => onReport?.(report));

  async function run(order: Order, { allowance, answer, signal }: Supervision): Promise<Outcome> {
    const { computeMs, totalMs } = allowance;
    const { promise, resolve } = deferred<Outcome | { stopped: unknown }>();
    const reject = (stopped: unknown): void => resolve({ stopped });
    const stop = (what: string): void => reject(new LimitError(`It ${what}, and was stopped.`));
    const abort = (): void => reject(signal?.reason);
    const total = setTimeout(stop, totalMs, `took more than ${totalMs / 1000} seconds`);
    let computing: NodeJS.Timeout | undefined;
    let reports = 0;
    function watch(computedMs: number): void {
      const seen = reports;
      const expire = (): unknown => reports === seen && stop(`computed for more than ${computeMs / 1000} seconds`);
      // If this thread was the slow one, the worker's report is already waiting, and is read first.
      computing = setTimeout(() => setImmediate(expire), computeMs - computedMs);
    }

    onEnd = (cause) => reject(new SaysoError('internal', `The sandbox stopped (${cause}). Try again.`));
    onReport = async (report) => {
      reports++;
      clearTimeout(computing);
      if ('outcome' in report) {
        keys = report.keys;
        return resolve(report.outcome);
      }
      if (report.computedMs > computeMs) return stop(`computed for more than ${computeMs / 1000} seconds`);
      if (reports > allowance.requests) return stop(`made more than ${allowance.requests} requests in one call`);
      const reply = await answer(report.method, report.input);
      if (!onReport) return;
      answers.postMessage(reply);
      Atomics.store(answered, 0, 1);
      Atomics.notify(answered, 0);
      watch(report.computedMs);
    };
    signal?.addEventListener('abort', abort);
    worker.ref();
    worker.postMessage(order);
    watch(0);
    try {
      const ended = await promise;
      if ('stopped' in ended) throw ended.stopped;
      return ended;
    } finally {
      onReport = onEnd = undefined;
      for (const timer of [total, computing]) clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      worker.unref();
    }
  }

  return {
    has: (key: string | undefined) => key !== undefined && keys.includes(key),
    /** Rejects if the job had to be stopped, after which the thread is of no use. */
    run,
    end: () => worker.terminate(),
  };
}
