import { randomUUID } from 'node:crypto';
import type { HostEvent, Progress, Topic } from '#protocol/index';

const KEPT_EVENTS = 10_000;

export type Broadcast = { cursor: string; event: HostEvent } | { progress: Progress };

export interface Source {
  /** Another host on the same Postgres server emitted it. */
  relayed: boolean;
  /** It is of a private conversation. */
  isPrivate: boolean;
}

type Listener = (broadcast: Broadcast, source: Source) => void;

export interface Events {
  emit(event: HostEvent, options?: { relayed: boolean }): void;
  /** Tells the clients to fetch a topic again. */
  changed(what: Topic): void;
  /** Not numbered, and not kept. */
  progress(progress: Progress): void;
  /** Returns the way to stop listening. */
  listen(listener: Listener): () => void;
  /** The same, for events alone. */
  onEvent(listener: (event: HostEvent, source: Source) => void): () => void;
  cursor(): string;
  /** Lets go of the kept events, and of their text. A client that reconnects then reads everything afresh. */
  dropKept(): void;
  /** The events after a cursor. Undefined if another process gave it out, or if they are no longer all kept. */
  since(cursor: string): Broadcast[] | undefined;
}

export function createEvents(): Events {
  const stream = randomUUID().slice(0, 8);
  const kept = new Map<number, Broadcast>();
  const listeners = new Set<Listener>();
  const privateConversations = new Set<string>();
  let last = 0;

  /** A feature's announcement is for every client, whichever conversation it comes from. */
  function isPrivate(event: HostEvent): boolean {
    if (event.type === 'announcement' && event.kind !== 'background') return false;
    return 'conversationId' in event && privateConversations.has(event.conversationId ?? '');
  }

  function send(broadcast: Broadcast, source: Source = { relayed: false, isPrivate: false }): void {
    for (const listener of [...listeners]) listener(broadcast, source);
  }

  const events: Events = {
    emit(event, { relayed } = { relayed: false }) {
      if (event.type === 'turn.accepted' && event.private) privateConversations.add(event.conversationId);
      const broadcast = { cursor: `${stream}-${++last}`, event };
      kept.set(last, broadcast).delete(last - KEPT_EVENTS);
      send(broadcast, { relayed, isPrivate: isPrivate(event) });
    },
    changed: (what) => events.emit({ type: 'changed', what }),
    progress: (progress) => send({ progress }),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    onEvent: (listener) => events.listen((one, source) => 'event' in one && listener(one.event, source)),
    dropKept: () => kept.clear(),
    cursor: () => `${stream}-${last}`,
    since(cursor) {
      const [from, number] = cursor.split('-');
      const missed = last - Number(number);
      if (from !== stream || !Number.isInteger(missed) || missed < 0 || missed > kept.size) return undefined;
      return [...kept.values()].slice(kept.size - missed);
    },
  };
  return events;
}
