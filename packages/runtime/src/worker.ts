import { setMaxListeners } from 'node:events';
import { parentPort, type Transferable, Worker } from 'node:worker_threads';
import { type Failure, messageOf, SaysoError, toFailure } from '#protocol/index';
import { joinHostLog } from './log-process.ts';
import { packagePath } from './package-path.ts';
import { collectWhenQuiet } from './spare-memory.ts';

// ONNX Runtime reports usage to its maker unless this is set before it loads. It has to be set here, by the thread
// that starts the workers: a worker's own `process.env` is a copy that native code never sees.
process.env.ORT_DISABLE_TELEMETRY = '1';

/** What a worker's method gets beside its input. `emit` sends an event to the caller before the result. */
export interface WorkerCall<Event = never> {
  signal: AbortSignal;
  emit(event: Event): void;
}

type Methods = Record<string, (input: never, call: WorkerCall<never>) => unknown>;
type EventOf<Method> = Method extends (input: never, call: WorkerCall<infer Event>) => unknown ? Event : never;
type Request = { id: number; method: string; input: unknown } | { id: number; abort: true } | { settle: true };
type Reply = { id: number } & ({ event: unknown } | { result: unknown } | { failure: Failure });

export interface WorkerHandle<Api extends Methods> {
  /** An aborted call rejects at once, and the method's own signal fires. */
  call<Name extends keyof Api & string>(
    method: Name,
    input: Parameters<Api[Name]>[0],
    options?: { signal?: AbortSignal; onEvent?: (event: EventOf<Api[Name]>) => void; transfer?: Transferable[] },
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Aborts the calls in flight, and ends the thread once they have left any native code. */
  close(): Promise<void>;
}

/** What a call rejects with when its thread ends under it. */
export class WorkerStopped extends SaysoError {}

/** A method that ignores its signal for this long is ended anyway. */
const SETTLE_MS = 10_000;
/** Workers keep their data in native memory, so a large nursery in each would only hold garbage. */
const resourceLimits = { maxYoungGenerationSizeMb: 8 };

interface Pending {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onEvent?: (event: never) => void;
}

/**
 * Calls into `NAME.worker.ts`, whose thread starts on the first call and keeps the process alive only during one.
 * If the thread dies, its calls reject and the next call starts another.
 */
export function startWorker<Api extends Methods>(
  name: string,
  workerData?: unknown,
  { heapMegabytes }: { heapMegabytes?: number } = {},
): WorkerHandle<Api> {
  const pending = new Map<number, Pending>();
  let thread: Worker | undefined;
  let lastId = 0;

  function settle(id: number): Pending | undefined {
    const call = pending.get(id);
    pending.delete(id);
    if (pending.size === 0) thread?.unref();
    return call;
  }

  function spawn(): Worker {
    const worker = new Worker(packagePath('dist', `${name}.worker.js`), {
      workerData,
      execArgv: [],
      resourceLimits: { ...resourceLimits, maxOldGenerationSizeMb: heapMegabytes },
    });
    let cause = 'it was closed';
    worker.on('message', (reply: Reply) => {
      if ('event' in reply) pending.get(reply.id)?.onEvent?.(reply.event as never);
      else if ('result' in reply) settle(reply.id)?.resolve(reply.result);
      else settle(reply.id)?.reject(new SaysoError(reply.failure.code, reply.failure.message));
    });
    worker.on('error', (error) => {
      cause = messageOf(error);
    });
    worker.on('exit', () => {
      thread = undefined;
      const error = new WorkerStopped('internal', `The ${name} worker stopped (${cause}). Try again.`);
      for (const id of [...pending.keys()]) settle(id)?.reject(error);
    });
    return worker;
  }

  return {
    call(method, input, { signal, onEvent, transfer } = {}) {
      const id = ++lastId;
      const abort = (): void => {
        thread?.postMessage({ id, abort: true } satisfies Request);
        settle(id)?.reject(signal?.reason);
      };
      return new Promise<never>((resolve, reject) => {
        signal?.throwIfAborted();
        thread ??= spawn();
        thread.postMessage({ id, method, input } satisfies Request, transfer);
        thread.ref();
        pending.set(id, { resolve, reject, onEvent });
        // Many calls may share a signal, as when a folder's files are read together, and each takes its listener away.
        if (signal) setMaxListeners(Number.POSITIVE_INFINITY, signal);
        signal?.addEventListener('abort', abort);
      }).finally(() => signal?.removeEventListener('abort', abort));
    },
    async close() {
      const worker = thread;
      if (!worker) return;
      // Ending a thread in the middle of a native call takes the whole process down.
      const exited = new Promise((resolve) => worker.once('exit', resolve));
      const impatience = setTimeout(() => worker.terminate(), SETTLE_MS);
      worker.postMessage({ settle: true } satisfies Request);
      await exited;
      clearTimeout(impatience);
    },
  };
}

/** The worker's side. Methods run concurrently, in the order of their calls. */
export function serveWorker(methods: Methods): void {
  joinHostLog();
  const running = new Map<number, AbortController>();
  const send = (reply: Reply): void => parentPort?.postMessage(reply);
  const rest = collectWhenQuiet(() => running.size > 0);
  let settling = false;
  // The thread ends itself, since one that is ended from outside may be in a native finaliser, which aborts the process.
  const checkSettled = (): void => (settling && running.size === 0 ? process.exit() : undefined);
  parentPort?.on('message', async (request: Request) => {
    if (settling) return;
    if ('settle' in request) {
      settling = true;
      for (const controller of running.values()) controller.abort();
      return checkSettled();
    }
    const { id } = request;
    if ('abort' in request) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const call = { signal: controller.signal, emit: (event: unknown) => send({ id, event }) };
      send({ id, result: await methods[request.method]?.(request.input as never, call) });
    } catch (error) {
      send({ id, failure: toFailure(error) });
    } finally {
      running.delete(id);
      rest();
      checkSettled();
    }
  });
}
