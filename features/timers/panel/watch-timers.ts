import type { Client } from '#client/client';
import type { Timer } from '#protocol/records';
import { createStore, type Store } from '#ui/store.ts';

/** Counting starts from `receivedAt` and not from `endsAt`, because this device's clock may disagree with the host's. */
export type KnownTimer = Timer & { receivedAt: number };

export function watchTimers(client: Client): Store<KnownTimer[]> {
  const known = createStore<KnownTimer[]>([]);
  const receive = ({ timers }: { timers: Timer[] }): void =>
    known.set(timers.map((timer) => ({ ...timer, receivedAt: Date.now() })));
  client.on('event', (event) => event.type === 'timers' && receive(event));
  client.on('connection', ({ state }) => state === 'open' && client.call('timer.list', {}).then(receive, () => {}));
  return known;
}
