import { capitalised, createStore, notify, type Panel, t } from '#ui/index.ts';
import type { Timer } from '../protocol.ts';

/** Counting starts from `receivedAt` and not from `endsAt`, because this device's clock may disagree with the host's. */
export type KnownTimer = Timer & { receivedAt: number };

export const knownTimers = createStore<KnownTimer[]>([]);

/** Keeps `knownTimers` current, and notifies once of each timer that begins to ring. */
export function watchTimers({ client }: Panel): () => void {
  const receive = ({ timers }: { timers: Timer[] }): void =>
    knownTimers.set(timers.map((timer) => ({ ...timer, receivedAt: Date.now() })));
  let rang: string[] = [];
  client.on('event', (event) => {
    if (event.type !== 'timers') return;
    receive(event);
    const ringing = event.timers.filter(({ state }) => state === 'ringing');
    for (const { id, ownLabel: label } of ringing) {
      if (!rang.includes(id))
        notify(t('Timer'), { tag: id, body: t('{label} is done.', { label: capitalised(label) }) });
    }
    rang = ringing.map(({ id }) => id);
  });
  client.on('connection', ({ state }) => state === 'open' && client.call('timer.list', {}).then(receive, () => {}));
  return () => knownTimers.set([]);
}
