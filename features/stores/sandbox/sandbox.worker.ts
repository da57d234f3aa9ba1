import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { JSException, type JSValueHandle, QuickJS } from 'quickjs-wasi';
import { messageOf } from '#protocol/index';
import { LimitError, MEMORY_BYTES, MESSAGE_BYTES, size } from '../limits.ts';
import type { Order, Outcome, Report, SandboxSetup } from './messages.ts';

const KEPT_MACHINES = 16;
/** WebAssembly's memory never shrinks, so a machine that has grown past this is not kept. */
const KEPT_BYTES = 16_000_000;
const ERROR_CHARACTERS = 1000;
/** A value is quoted once more on its way to be stored, and a rendered panel is longer than any result. */
const TRANSFER_CHARACTERS = 8 * MESSAGE_BYTES;
const PENDING = 0;

const { wasm, answers, answered } = workerData as SandboxSetup;
const machines = new LRUCache<string, QuickJS>({ max: KEPT_MACHINES, dispose: (machine) => machine.dispose() });
const zones = new LRUCache<string, Intl.DateTimeFormat>({
  max: 8,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
});
const report = (message: Report): void => parentPort?.postMessage(message);

let order: Order;
/** When the job would have begun, had it never waited for the host. */
let computingSince = 0;

function minutesWest(seconds: number): number {
  if (order.timeZone === 'UTC' || !(Math.abs(seconds) < 8e12)) return 0;
  const [, sign, hours, minutes] = /GMT([+-])(\d+):(\d+)/.exec(zones.memo(order.timeZone).format(seconds * 1000)) ?? [];
  return sign ? (sign === '+' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : 0;
}

function textOf(handle: JSValueHandle | undefined, what: string): string {
  if (!handle?.isString) throw new Error(`Its ${what} is not JSON.`);
  if (handle.length > TRANSFER_CHARACTERS) throw new LimitError(`Its ${what} is over ${size(MESSAGE_BYTES)}.`);
  return handle.toString();
}

function askHost(method: string, input: string): string {
  const askedAt = performance.now();
  Atomics.store(answered, 0, 0);
  report({ method, input, computedMs: askedAt - computingSince });
  while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0);
  computingSince += performance.now() - askedAt;
  return receiveMessageOnPort(answers)?.message;
}

async function createMachine(): Promise<QuickJS> {
  const machine = await QuickJS.create({
    wasm,
    memoryLimit: MEMORY_BYTES,
    timezoneOffset: minutesWest,
    wasi: (memory) => ({
      clock_time_get(_clock: number, _precision: bigint, result: number) {
        new DataView(memory.buffer).setBigUint64(result, BigInt(Date.now() + order.skewMs) * 1_000_000n, true);
        return 0;
      },
    }),
  });
  machine
    .newFunction('askHost', (method, input) =>
      machine.newString(askHost(textOf(method, 'request'), textOf(input, 'request'))),
    )
    .consume((ask) => machine.setProp(machine.global, 'askHost', ask));
  return machine;
}

function failure({ message, stack }: { message: string; stack?: string }): Outcome {
  if (message === 'out of memory') {
    return { error: `It needed more than ${size(MEMORY_BYTES)} of memory, and was stopped.`, isLimit: true };
  }
  return { error: message.slice(0, ERROR_CHARACTERS) || 'It failed.', stack: stack?.slice(0, ERROR_CHARACTERS) };
}

async function perform(machine: QuickJS, { key, code, job }: Order): Promise<Outcome> {
  if (code !== undefined) {
    using value = machine.evalCode(code, 'bundle.js');
    if (!key) return { result: textOf(value, 'result') };
  }
  using entry = machine.global.getProp('perform');
  using argument = machine.newString(job);
  using promise = machine.callFunction(entry, machine.undefined, argument);
  machine.executePendingJobs();
  if (promise.promiseState === PENDING) throw new LimitError('It waits for a promise that nothing will settle.');
  const settling = machine.resolvePromise(promise);
  machine.executePendingJobs();
  const settled = await settling;
  if ('value' in settled) return { result: settled.value.consume((value) => textOf(value, 'result')) };
  using thrown = new JSException(settled.error);
  return failure(thrown);
}

parentPort?.on('message', async (next: Order) => {
  order = next;
  const { key = '' } = order;
  const machine = machines.get(key) ?? (await createMachine());
  machines.set(key, machine);
  computingSince = performance.now();
  let isSound = false;
  const outcome = await perform(machine, order).then(
    (ended) => {
      isSound = !('isLimit' in ended);
      return ended;
    },
    (error: unknown): Outcome =>
      error instanceof JSException
        ? failure(error)
        : { ...failure({ message: messageOf(error).replace(/^Job execution error: (\w+: )?/, '') }), isLimit: true },
  );
  if (!key || !isSound || machine.getLinearMemorySize() > KEPT_BYTES) machines.delete(key);
  report({ outcome, keys: [...machines.keys()] });
});
parentPort?.postMessage('ready');
