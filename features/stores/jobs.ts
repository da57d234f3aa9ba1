import { refuse } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { type Authority, answerer } from './callbacks.ts';
import type { Overlay } from './data/overlay.ts';
import { type Definition, inputOf, type StoreFunction } from './definition.ts';
import type { Job } from './guest/serve.ts';
import { CALL, LimitError, LONG_JOB, MESSAGE_BYTES, parseShallow, size } from './limits.ts';
import type { Run, Sandbox } from './sandbox/sandbox.ts';

/** A Store's code, and where it runs. */
export interface Machine extends Pick<Run, 'code' | 'timeZone' | 'skewMs' | 'signal'> {
  sandbox: Sandbox;
  key: string;
}

export async function perform({ sandbox, ...run }: Machine, job: Job, authority: Authority): Promise<unknown> {
  const allowance = job.kind === 'migrate' ? LONG_JOB : CALL;
  const result = await sandbox.run({ ...run, job, allowance, answer: answerer(authority) });
  if (Buffer.byteLength(result) > MESSAGE_BYTES) throw new LimitError(`Its result is over ${size(MESSAGE_BYTES)}.`);
  return parseShallow(result);
}

/** Evaluates the code, with no data and no grants. */
export const load = (machine: Machine, onLog?: Authority['onLog']): Promise<unknown> =>
  perform(machine, { kind: 'describe' }, { mayChange: false, onLog });

export async function migrate(
  machine: Machine,
  { data, from, to, onLog }: { data: Overlay; from: number; to: number } & Pick<Authority, 'onLog'>,
): Promise<void> {
  for (let index = from; index < to; index++) {
    await perform(machine, { kind: 'migrate', index }, { data, mayChange: true, onLog });
  }
}

/** The job for a call of a function that exists, with input that fits it. */
export function callJob(
  { functions }: Definition,
  { name, input, effect }: { name: string; input: unknown; effect?: StoreFunction['effect'] },
): { job: Job; mayChange: boolean } {
  const called = functions.find((candidate) => candidate.name === name);
  if (!called) refuse(`There is no function ${name}. There are: ${functions.map((one) => one.name).join(', ')}.`);
  if (effect && effect !== called.effect) refuse(`${name} is not ${effect === 'read' ? 'a query' : 'an action'}.`);
  const json = JSON.stringify(input ?? {});
  if (Buffer.byteLength(json) > MESSAGE_BYTES) refuse(`The input is over ${size(MESSAGE_BYTES)}.`);
  const job = { kind: 'call', name, input: parseInput(inputOf(called), input ?? {}) } as const;
  return { job, mayChange: called.effect === 'change' };
}
