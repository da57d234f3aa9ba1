import { messageOf } from '#protocol/index';
import type { Panel } from '#ui/index.ts';
import { theme } from '#ui/theme.ts';
import type { ToFrame } from '../kit/messages.ts';
import { createBridge } from './bridge.ts';

const CLOCK_WATCH_MS = 1000;

interface FrameOptions extends Pick<Panel, 'client' | 'chat'> {
  frame: Window;
  store: string;
  onFailure(sentence: string): void;
}

/** Hands a loaded frame its Store's live script and a port to that revision. Returns the way to disconnect it. */
export function connectFrame({ client, chat, frame, store, onFailure }: FrameOptions): () => void {
  const { port1: port, port2 } = new MessageChannel();
  const send = (message: ToFrame): void => port.postMessage(message);
  const sendTheme = (): void => send({ type: 'theme', theme: theme.get() });
  const live = client.call('panel.read', { store });
  let connected = true;
  let dayEndsAt = Number.POSITIVE_INFINITY;

  const bridge = createBridge({
    send,
    onFailure,
    isActive: () => navigator.userActivation?.isActive ?? true,
    async call({ effect, name, input }) {
      const { revision } = await live;
      const { conversationId } = chat.thread.get();
      const call = { store, revision, name, input, conversationId };
      if (effect === 'change') return client.call('panel.act', call);
      const { data, dayEndsInMs } = await client.call('panel.query', call);
      dayEndsAt = Math.min(dayEndsAt, Date.now() + dayEndsInMs);
      return { data };
    },
  });
  port.onmessage = ({ data }) => bridge.receive(data);
  // The frame's origin is opaque, so it cannot be named.
  frame.postMessage(null, '*', [port2]);
  sendTheme();
  live.then(
    ({ script }) => send({ type: 'run', script }),
    (error) => connected && onFailure(messageOf(error)),
  );

  const stops = [
    theme.subscribe(sendTheme),
    client.on('event', (event) => {
      if (event.type === 'store.emitted' && event.store === store) send({ type: 'emitted', value: event.value });
      const ownData = event.type === 'store.changed' && event.store === store;
      // A Store may also show what it reads through a grant, or what depends on today's date.
      const beyond =
        event.type === 'turn.ended' ||
        event.type === 'panel.noted' ||
        (event.type === 'changed' && (event.what === 'conversations' || event.what === 'settings'));
      if (ownData || beyond) send({ type: 'changed' });
    }),
    client.on('connection', ({ state }) => state === 'open' && send({ type: 'changed' })),
  ];
  // The clock is watched, because one long timer would stand still while the device sleeps.
  const watch = setInterval(() => {
    if (Date.now() < dayEndsAt) return;
    dayEndsAt = Number.POSITIVE_INFINITY;
    send({ type: 'changed' });
  }, CLOCK_WATCH_MS);
  const onVisible = (): void => void (document.hidden || send({ type: 'changed' }));
  document.addEventListener('visibilitychange', onVisible);

  return () => {
    connected = false;
    clearInterval(watch);
    for (const stop of stops) stop();
    document.removeEventListener('visibilitychange', onVisible);
    bridge.close();
    port.close();
  };
}
