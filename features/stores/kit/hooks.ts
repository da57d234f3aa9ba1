import { use, useEffect, useEffectEvent, useState } from 'react';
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
