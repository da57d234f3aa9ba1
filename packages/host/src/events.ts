import { randomUUID } from 'node:crypto';
import type { HostEvent } from '#protocol/events';
import type { Progress } from '#protocol/progress';

const KEPT_EVENTS = 10_000;

export type Broadcast = { cursor: string; event: HostEvent } | { progress: Progress };

export interface Events {
  emit(event: HostEvent): void;
  /** Not numbered, and not kept. */
  progress(progress: Progress): void;
  /** Returns the way to stop listening. */
  listen(listener: (broadcast: Broadcast) => void): () => void;
  cursor(): string;
  /** The events after a cursor. Undefined if another process gave it out, or if they are no longer all kept. */
  since(cursor: string): Broadcast[] | undefined;
}

export function createEvents(): Events {
  const stream = randomUUID().slice(0, 8);
  const kept = new Map<number, Broadcast>();
  const listeners = new Set<(broadcast: Broadcast) => void>();
  let last = 0;

  function send(broadcast: Broadcast): void {
    for (const listener of [...listeners]) listener(broadcast);
  }

  return {
    emit(event) {
      const broadcast = { cursor: `${stream}-${++last}`, event };
      kept.set(last, broadcast).delete(last - KEPT_EVENTS);
      send(broadcast);
    },
    progress: (progress) => send({ progress }),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    cursor: () => `${stream}-${last}`,
    since(cursor) {
      const [from, number] = cursor.split('-');
      const missed = last - Number(number);
      if (from !== stream || !Number.isInteger(missed) || missed < 0 || missed > kept.size) return undefined;
      return [...kept.values()].slice(kept.size - missed);
    },
  };
}
