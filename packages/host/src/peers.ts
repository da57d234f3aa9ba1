import { answerRoll, leaveRoll } from '#conversations/hosts';
import type { Channel } from '#db/channel';
import { openQueue, type Queue } from '#db/queue';
import type { HostEvent } from '#protocol/events';
import type { Parts } from './parts.ts';
import type { EffectiveSettings } from './settings/settings.ts';
import { takeOver } from './turns/take-over.ts';

const ROLL_MS = 1500;

type Message = { hello: true } | { cancel: string } | { event: HostEvent };

/** The other hosts on the same Postgres server. */
export interface Peers {
  /** Takes up what this home's last process left, and from then on what silent hosts leave. */
  join(parts: Parts, settings: () => EffectiveSettings): Promise<void>;
  tell(message: Message): void;
  /** Takes over nothing more. */
  withdraw(): Promise<void>;
  close(): Promise<void>;
}

/** The embedded database has one owner, so every unfinished turn in it is abandoned. */
export const NO_PEERS: Peers = {
  join: (parts, settings) => takeOver(parts, 'all', settings),
  tell() {},
  async withdraw() {},
  async close() {},
};

export function createPeers(url: string): Peers {
  let channel: Channel<Message> | undefined;
  let recovery: Promise<Queue<'recovery'>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let leave = async (): Promise<void> => {};
  let hasPeers = false;
  let withdrawn = false;

  function receive({ events, running, timers }: Parts, message: Message): void {
    hasPeers = true;
    if ('cancel' in message) running.get(message.cancel)?.controller.abort();
    if (!('event' in message)) return;
    // Each host keeps its own watch on the timers.
    if (message.event.type === 'timers') timers.refresh().catch(console.error);
    else events.emit(message.event, { relayed: true });
  }

  async function join(parts: Parts, settings: () => EffectiveSettings): Promise<void> {
    const { db, events, hostId, running } = parts;
    let suspected = new Set<string>();

    async function queueRecovery(turnIds: string[]): Promise<void> {
      recovery ??= openQueue({
        db,
        url,
        handlers: { recovery: (turnId) => takeOver(parts, { abandoned: turnId }, settings) },
      });
      const queue = await recovery.catch((error: unknown) => {
        recovery = undefined;
        throw error;
      });
      for (const id of turnIds) await queue.send(db, { name: 'recovery', id });
      queue.wake('recovery');
      // A reminder that the silent host had set may not be queued yet.
      events.emit({ type: 'changed', what: 'reminders' });
    }

    async function roll(): Promise<void> {
      const before = suspected;
      suspected = new Set();
      const answer = await answerRoll(db, { hostId, running: [...running.keys()] });
      hasPeers = answer.hasPeers;
      for (const turnId of answer.toStop) running.get(turnId)?.controller.abort();
      // After an outage of the database every host looks silent, so it takes two rolls in a row.
      suspected = new Set(answer.abandoned);
      const abandoned = answer.abandoned.filter((turnId) => before.has(turnId));
      if (abandoned.length > 0 && !withdrawn) queueRecovery(abandoned).catch(console.error);
    }

    await roll();
    let rolling: Promise<void> | undefined;
    timer = setInterval(() => {
      // A turn reports an outage to whoever meets it.
      rolling ??= roll()
        .catch(() => {})
        .finally(() => {
          rolling = undefined;
        });
    }, ROLL_MS);
    const { openChannel } = await import('#db/channel');
    channel = openChannel<Message>({
      url,
      onMessage: (message) => receive(parts, message),
      onOpen: () => channel?.send({ hello: true }),
    });
    events.listen((broadcast, { relayed, isPrivate }) => {
      if (hasPeers && 'event' in broadcast && !relayed && !isPrivate) channel?.send({ event: broadcast.event });
    });
    leave = async () => {
      await rolling;
      await leaveRoll(db, hostId);
    };
    await takeOver(parts, 'own', settings);
  }

  return {
    join,
    tell: (message) => channel?.send(message),
    async withdraw() {
      withdrawn = true;
      await recovery?.then((queue) => queue.close()).catch(() => {});
    },
    async close() {
      clearInterval(timer);
      await Promise.allSettled([leave(), channel?.close()]);
    },
  };
}
