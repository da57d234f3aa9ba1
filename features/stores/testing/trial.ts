import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import type { Script } from '../build.ts';
import { type Authority, answerer, type GrantedMethod } from '../callbacks.ts';
import { type Overlay, overlay, type Rows } from '../data/overlay.ts';
import type { Job } from '../guest/serve.ts';
import { callJob, type Machine, migrate, perform } from '../jobs.ts';
import type { Program } from '../outline.ts';
import { type Sandbox, Thrown } from '../sandbox/sandbox.ts';

const KEPT_REQUESTS = 1000;
const NO_ID = '00000000-0000-0000-0000-000000000000';

/** What a granted method answers until a test says otherwise. */
const USUAL: Partial<Record<GrantedMethod, unknown>> = {
  'memory.search': [],
  'turns.submit': { turnId: NO_ID },
  'turns.running': [],
  'sessions.list': [],
  'sessions.conversations': [],
  'sessions.switch': { conversationId: NO_ID },
};

const stubbedPage = z.object({
  status: z.number().default(200),
  headers: z.record(z.string(), z.string()).default({}),
  body: z.unknown().transform((body) => (typeof body === 'string' ? body : (JSON.stringify(body) ?? ''))),
});

/** A Store whose writes stay in memory, and whose grants reach stubs. */
export type Trial = ReturnType<typeof startTrial>;

interface TrialOptions {
  sandbox: Sandbox;
  program: Program;
  script: Script;
  rows: Rows;
  onLog(text: string): void;
  signal?: AbortSignal;
}

/** Adds the file and line to what the code threw. */
export function located({ locate }: Script): (error: unknown) => never {
  return (error) => {
    const place = error instanceof Thrown && !/:\d+\)$/.test(error.message) && locate(error.trace);
    throw place ? new Thrown(`${error.message} (${place})`) : error;
  };
}

export function startTrial({ sandbox, program, script, rows, onLog, signal }: TrialOptions) {
  const { code, grants, parameters } = program;
  const machine: Machine = { sandbox, code, key: randomUUID(), signal };
  const kept: Overlay = overlay(rows);
  const stubs = new Map<string, unknown>(Object.entries(USUAL));
  const asked: { method: string; input: unknown }[] = [];

  const reach: Authority['reach'] = async ({ method, input }) => {
    if (asked.length < KEPT_REQUESTS) asked.push({ method, input });
    if (method !== 'fetch') return stubs.get(method);
    if (stubs.has(method)) return parseInput(stubbedPage, stubs.get(method));
    return refuse("A test has no network. Give the answer first, with stub('fetch', { body }).");
  };

  async function transact({ job, mayChange }: { job: Job; mayChange: boolean }): Promise<unknown> {
    const data = overlay(kept);
    const result = await perform(machine, { ...job, parameters }, { data, mayChange, grants, reach, onLog });
    for (const [key, value] of data.writes) kept.set(key, value);
    return result;
  }

  async function restart(): Promise<void> {
    machine.key = randomUUID();
    if (program.starts) await transact({ job: { kind: 'start' }, mayChange: true }).catch(located(script));
  }

  const call = async (wanted: Parameters<typeof callJob>[1]): Promise<unknown> =>
    transact(callJob(program, wanted)).catch(located(script));
  const own = answerer({ data: kept, mayChange: true, onLog });
  return {
    restart,
    /** Migrates from that version, and starts. */
    async open(from: number) {
      await migrate(machine, { data: kept, from, to: program.migrations, onLog }).catch(located(script));
      await restart();
    },
    call,
    /** Answers the requests of a test. */
    async answer(method: string, input: unknown, ended: AbortSignal) {
      const given = Object(input);
      switch (method) {
        case 'test.call':
          return call({ name: String(given.name), input: given.input });
        case 'test.restart':
          return restart();
        case 'test.setNow':
          machine.skewMs = parseInput(z.object({ ms: z.int('expected a time').min(0) }), given).ms - Date.now();
          return undefined;
        case 'test.stub':
          return void (Object.hasOwn(USUAL, given.method) || given.method === 'fetch'
            ? stubs.set(given.method, given.answer)
            : refuse(`stub takes fetch, ${Object.keys(USUAL).join(', ')}.`));
        case 'test.asked':
          return asked;
        default:
          return own(method, input, ended);
      }
    },
  };
}
