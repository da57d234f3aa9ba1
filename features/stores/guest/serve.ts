import { ask } from './ask.ts';
import { type Context, contextWith, data } from './context.ts';
import { s } from './schema.ts';
import type { EndedTurn, Store } from './store.ts';
import { testContext, tests } from './testing.ts';

/** What the host asks of a bundle. */
export type Job = { parameters?: Context['parameters'] } & (
  | { kind: 'describe' | 'start' }
  | { kind: 'call'; name: string; input: unknown }
  | { kind: 'migrate' | 'test'; index: number }
  | { kind: 'turn'; turn: EndedTurn }
);

const text = (part: unknown): string => (typeof part === 'string' ? part : (JSON.stringify(part) ?? String(part)));
const log = (...parts: unknown[]): void => ask('log', { text: parts.map(text).join(' ') });

// This module is evaluated before the Store's own.
Object.assign(globalThis, {
  console: { log, info: log, warn: log, error: log, debug: log },
  crypto: { randomUUID: () => ask('randomUUID') },
});

function serve(perform: (job: Job) => unknown): void {
  Object.assign(globalThis, {
    perform: async (job: string) => JSON.stringify((await perform(JSON.parse(job))) ?? null),
  });
}

function describe({ functions, migrations = [], start, onTurn }: Store): unknown {
  const described = Object.entries(functions).map(([name, { run, input = {}, ...rest }]) => {
    if (typeof run !== 'function') throw new Error(`The function ${name} has no run().`);
    if (Object.values(input).some((field) => !field?.json)) {
      throw new Error(`The input of ${name} must be an object of schemas, as in { text: s.string() }.`);
    }
    return { ...rest, name, input: s.object(input).json };
  });
  return { functions: described, migrations: migrations.map(String), starts: Boolean(start), watches: Boolean(onTurn) };
}

export function serveStore(store: Store): void {
  if (!store?.functions) throw new Error('store.ts must have `export default defineStore({ functions: { … } })`.');
  serve((job) => {
    if (job.kind === 'describe') return describe(store);
    if (job.kind === 'migrate') return store.migrations?.[job.index]?.(data);
    const context = contextWith(job.parameters ?? {});
    if (job.kind === 'call') return store.functions[job.name]?.run(job.input as never, context);
    return job.kind === 'turn' ? store.onTurn?.(job.turn, context) : store.start?.(context);
  });
}

export function serveTests(): void {
  serve((job) => (job.kind === 'test' ? tests[job.index]?.run(testContext) : tests.map(({ name }) => name)));
}
