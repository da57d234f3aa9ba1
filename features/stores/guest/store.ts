// `sayso/store`. This folder is bundled into each Store and runs in its sandbox, so it imports nothing from outside.
import type { Context, Data } from './context.ts';
import type { Infer, Shape } from './schema.ts';

export type { Context, Conversation, Data } from './context.ts';
export { s } from './schema.ts';

export interface Definition<Fields extends Shape, Output> {
  /** What a model reads to choose it. */
  description: string;
  input?: Fields;
  /** Whole requests that call it with no model, such as "log {count} glasses". */
  phrases?: string[];
  /** Asks the user before each call that the agent makes. */
  confirm?: boolean;
  /** False keeps it from the agent, for the panel alone. */
  tool?: boolean;
  /** Returns JSON. A string, or an object's `say`, is what the user hears. So is the message of an error. */
  run(input: Infer<Fields>, context: Context): Output;
}

export type StoreFunction<Fields extends Shape = Shape, Output = unknown> = Definition<Fields, Output> & {
  effect: 'read' | 'change';
};

/** A function that only reads. */
export const query = <Fields extends Shape = Record<never, never>, Output = unknown>(
  definition: Definition<Fields, Output>,
): StoreFunction<Fields, Output> => ({ ...definition, effect: 'read' });

/** A function that changes something. */
export const action = <Fields extends Shape = Record<never, never>, Output = unknown>(
  definition: Definition<Fields, Output>,
): StoreFunction<Fields, Output> => ({ ...definition, effect: 'change' });

export interface EndedTurn {
  turnId: string;
  conversationId: string;
  request: string;
  reply: string;
  status: string;
  task: string | null;
}

export interface Store<Functions = Record<string, StoreFunction>> {
  functions: Functions;
  /** Each runs once, in order, when a revision that has it is activated. Add to the end, and never remove one. */
  migrations?: ((data: Data) => unknown)[];
  /** Runs each time that Sayso starts. */
  start?(context: Context): unknown;
  /** Grant: `turns`. Runs after each turn of the user's. */
  onTurn?(turn: EndedTurn, context: Context): unknown;
}

export const defineStore = <Functions extends Record<string, StoreFunction>>(
  store: Store<Functions>,
): Store<Functions> => store;

type Loosened<T> = { [Name in keyof T as undefined extends T[Name] ? never : Name]: T[Name] } & Partial<T>;

/** For a typed bridge: `InputOf<typeof store, 'add'>` and `OutputOf<typeof store, 'add'>`. */
export type InputOf<S extends Store, Name extends keyof S['functions']> = Loosened<
  Parameters<S['functions'][Name]['run']>[0]
>;
export type OutputOf<S extends Store, Name extends keyof S['functions']> = Awaited<
  ReturnType<S['functions'][Name]['run']>
>;
