import { use, useEffect, useEffectEvent, useState } from 'react';
import type { InputOf, OutputOf, Store } from '../guest/store.ts';
import { LinkContext } from './link.ts';
import type { Answer } from './messages.ts';

export function useRead(name: string, given: unknown = {}): Answer {
  const link = use(LinkContext);
  const input = JSON.stringify(given);
  const [answer, setAnswer] = useState<Answer>(() => link.known?.({ effect: 'read', name, input }) ?? {});

  useEffect(() => {
    let [asking, stale, stopped] = [false, false, false];
    // A burst of changes costs two reads.
    async function refresh(): Promise<void> {
      stale = true;
      if (asking) return;
      asking = true;
      while (stale && !stopped) {
        stale = false;
        const { data, error } = await link.call({ effect: 'read', name, input });
        if (!stopped) setAnswer((before) => (error === undefined ? { data } : { ...before, error }));
      }
      asking = false;
    }
    refresh();
    const stop = link.listen(({ type }) => type === 'changed' && refresh());
    return () => {
      stopped = true;
      stop();
    };
  }, [link, name, input]);
  return answer;
}

/** Calls the listener with each value that the Store passes to `emit`. */
export function useEmitted<Value>(listener: (value: Value) => void): void {
  const link = use(LinkContext);
  const hear = useEffectEvent(listener);
  useEffect(() => link.listen((news) => news.type === 'emitted' && hear(news.value as Value)), [link]);
}

export function useChange(): { run(name: string, input?: unknown): Promise<Answer>; busy: boolean; error?: string } {
  const link = use(LinkContext);
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<string>();
  async function run(name: string, input: unknown = {}): Promise<Answer> {
    setRunning((count) => count + 1);
    const answer = await link.call({ effect: 'change', name, input: JSON.stringify(input) });
    setRunning((count) => count - 1);
    setError(answer.error);
    return answer;
  }
  return { run, busy: running > 0, error };
}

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
