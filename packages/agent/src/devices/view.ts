import type { HostEvent } from '#protocol/index';
import type { Broadcast, Events } from '../events.ts';
import type { Needs } from '../services.ts';

/** What a talk-only device is shown of the host while it is connected. */
export interface DeviceView {
  owns(conversationId: string): boolean;
  /** The events of its own conversations, and what a feature lets it see of any other. */
  events: Pick<Events, 'listen' | 'onEvent' | 'since' | 'cursor'>;
  close(): void;
}

export async function openView(host: Needs<'db' | 'events' | 'features'>, deviceId: string): Promise<DeviceView> {
  const { db, events, features } = host;
  const own = new Set<string>();
  const owns = (conversationId: string): boolean => own.has(conversationId);
  const listeners = new Set<Parameters<Events['listen']>[0]>();

  function seen(event: HostEvent): HostEvent | undefined {
    if (event.type === 'turn.accepted' && event.deviceId === deviceId) own.add(event.conversationId);
    if ('conversationId' in event) return owns(event.conversationId ?? '') ? event : undefined;
    return features.map(({ showDevice }) => showDevice?.(event, owns)).find(Boolean);
  }
  function shown(broadcast: Broadcast): Broadcast[] {
    const event = 'event' in broadcast && seen(broadcast.event);
    return event ? [{ ...broadcast, event }] : [];
  }

  // It listens before it reads, so that no conversation falls between the two.
  const close = events.listen((broadcast, source) => {
    for (const one of shown(broadcast)) for (const listener of [...listeners]) listener(one, source);
  });
  try {
    const stored = await db.selectFrom('conversations').select('id').where('deviceId', '=', deviceId).execute();
    for (const { id } of stored) own.add(id);
  } catch (error) {
    close();
    throw error;
  }

  const listen: Events['listen'] = (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    owns,
    close,
    events: {
      listen,
      onEvent: (listener) => listen((one, source) => 'event' in one && listener(one.event, source)),
      since: (cursor) => events.since(cursor)?.flatMap(shown),
      cursor: events.cursor,
    },
  };
}
