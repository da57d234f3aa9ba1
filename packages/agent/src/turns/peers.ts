import type { Channel } from '#db/channel';
import { endFrozenTransactions } from '#db/frozen';
import { openQueue, type Queue } from '#db/queue';
import type { EffectiveSettings } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { HEARTBEAT_TIMEOUT_SECONDS, removeHost, sendHeartbeat } from '../conversations/hosts.ts';
import type { Parts, PeerLink, PeerMessage } from './parts.ts';
import { takeOver } from './take-over.ts';

const HEARTBEAT_MS = 1500;

interface Peers extends PeerLink {
  /** Takes over the turns that this home's last process left, and from then on those of hosts whose heartbeat stops. */
  join(parts: Parts, settings: () => EffectiveSettings): Promise<void>;
  close(): Promise<void>;
}

/** The embedded database has one owner, so every unfinished turn in it is abandoned. */
export const NO_PEERS: Peers = {
  join: (parts, settings) => takeOver(parts, 'all', settings),
  tell() {},
  withdraw() {},
  async close() {},
};

export function createPeers(url: string): Peers {
  let channel: Channel<PeerMessage> | undefined;
  let recovery: Promise<Queue<'recovery'>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let leave = async (): Promise<void> => {};
  let hasPeers = false;
  let withdrawn = false;

  function receive({ events, running, features }: Parts, message: PeerMessage): void {
    hasPeers = true;
    if ('cancel' in message) running.get(message.cancel)?.controller.abort();
    if (!('event' in message)) return;
    // A host that was frozen learns here that its turn was ended by another.
    if (message.event.type === 'turn.ended') running.get(message.event.turnId)?.controller.abort();
    if (!features.some(({ receive }) => receive?.(message.event))) events.emit(message.event, { relayed: true });
  }

  async function join(parts: Parts, settings: () => EffectiveSettings): Promise<void> {
    const { db, events, hostId, running } = parts;
    let suspected = new Set<string>();
    let peers: string[] = [];

    /** Another host may have stored something without telling this one. */
    function catchUp(): void {
      for (const { refresh } of parts.features) refresh?.();
      for (const what of ['approvals', 'conversations'] as const)
        events.emit({ type: 'changed', what }, { relayed: true });
    }

    async function queueRecovery(turnIds: string[]): Promise<void> {
      await endFrozenTransactions(db, { silentSeconds: HEARTBEAT_TIMEOUT_SECONDS }).catch(
        logFailure("ending a frozen host's transactions failed"),
      );
      recovery ??= openQueue({
        db,
        url,
        handlers: {
          recovery: async (turnId) => (withdrawn ? undefined : takeOver(parts, { abandoned: turnId }, settings)),
        },
      });
      const queue = await recovery.catch((error: unknown) => {
        recovery = undefined;
        throw error;
      });
      for (const id of turnIds) await queue.send(db, { name: 'recovery', id });
      queue.wake('recovery');
    }

    async function heartbeat(): Promise<void> {
      const before = suspected;
      suspected = new Set();
      const answer = await sendHeartbeat(db, { hostId, running: [...running.keys()] });
      if (peers.some((peer) => !answer.peers.includes(peer))) catchUp();
      peers = answer.peers;
      hasPeers = peers.length > 0;
      if (hasPeers) channel?.send({ hello: true });
      for (const turnId of answer.toStop) running.get(turnId)?.controller.abort();
      // After an outage of the database every host looks dead, so a turn is taken only if two heartbeats in a row report it.
      suspected = new Set([...answer.abandoned, ...answer.stranded]);
      if (withdrawn) return;
      const abandoned = answer.abandoned.filter((turnId) => before.has(turnId));
      if (abandoned.length > 0) queueRecovery(abandoned).catch(logFailure("queueing another host's turns failed"));
      // A turn is stranded if the commit that gave it to this host was never acknowledged. No other host would take it.
      for (const own of answer.stranded.filter((turnId) => before.has(turnId) && !running.has(turnId)))
        takeOver(parts, { own }, settings).catch(logFailure('taking up a stranded turn failed'));
    }

    await heartbeat();
    await takeOver(parts, 'own', settings);
    let beating: Promise<void> | undefined;
    timer = setInterval(() => {
      // A failed heartbeat is not reported, because any turn that meets the outage reports it.
      beating ??= heartbeat()
        .catch(() => {})
        .finally(() => {
          beating = undefined;
        });
    }, HEARTBEAT_MS);
    const { openChannel } = await import('#db/channel');
    let opened = 0;
    channel = openChannel<PeerMessage>({
      url,
      onMessage: (message) => receive(parts, message),
      onOpen() {
        channel?.send({ hello: true });
        if (opened++ > 0) catchUp();
      },
    });
    events.onEvent((event, { relayed, isPrivate }) => {
      if (hasPeers && !relayed && !isPrivate) channel?.send({ event });
    });
    leave = async () => {
      await beating;
      await removeHost(db, hostId);
    };
  }

  return {
    join,
    tell: (message) => channel?.send(message),
    withdraw() {
      withdrawn = true;
    },
    async close() {
      clearInterval(timer);
      await Promise.allSettled([leave(), channel?.close(), recovery?.then((queue) => queue.close())]);
    },
  };
}
