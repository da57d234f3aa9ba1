import type { InputOf, OutputOf, Store } from '../guest/store.ts';
import { useChange, useRead } from './hooks.ts';

type Name<S extends Store> = keyof S['functions'] & string;
/** The input may be left out when none of its fields is needed. */
type Input<S extends Store, N extends Name<S>> =
  Record<never, never> extends InputOf<S, N> ? [input?: InputOf<S, N>] : [input: InputOf<S, N>];

interface Outcome<Data> {
  data?: Data;
  error?: string;
}

export interface Connection<S extends Store> {
  /** A query's result, read again whenever it may have changed. `data` is undefined at first. */
  useRead<N extends Name<S>>(name: N, ...input: Input<S, N>): Outcome<OutputOf<S, N>>;
  useChange(): {
    /** Calls an action, after a click or a key press. It never rejects. */
    run<N extends Name<S>>(name: N, ...input: Input<S, N>): Promise<Outcome<OutputOf<S, N>>>;
    busy: boolean;
    /** Of the latest call. */
    error?: string;
  };
}

/** The hooks, typed by the Store's own functions: `connect<typeof store>()`. */
export const connect = <S extends Store>(): Connection<S> => ({ useRead, useChange }) as Connection<S>;
