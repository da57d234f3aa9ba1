import '#ui/base.css';
import '#ui/controls.css';
import './kit.css';
import { createRoot } from 'react-dom/client';
import { messageOf } from '#protocol/errors';
import { type Link, LinkContext } from './link.ts';
import { loadPanel } from './load.ts';
import type { Answer, FromFrame, News, ToFrame } from './messages.ts';

// No content security policy covers WebRTC. A nested frame cannot bring it back: only this script may run in one.
for (const name of Object.getOwnPropertyNames(window)) {
  if (/^(webkit|moz)?RTC/.test(name)) Reflect.deleteProperty(window, name);
}

function serve(port: MessagePort): void {
  const send = (message: FromFrame): void => port.postMessage(message);
  const crash = (error: unknown): void => send({ type: 'crashed', message: messageOf(error) });
  const waiting = new Map<number, (answer: Answer) => void>();
  const listeners = new Set<(news: News) => void>();
  let lastId = 0;

  const link: Link = {
    call: (call) =>
      new Promise((resolve) => {
        waiting.set(++lastId, resolve);
        send({ type: 'call', id: lastId, ...call });
      }),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };

  function run(script: string): void {
    try {
      const Panel = loadPanel(script);
      createRoot(document.getElementById('root') as HTMLElement, { onUncaughtError: crash }).render(
        <LinkContext value={link}>
          <Panel />
        </LinkContext>,
      );
    } catch (error) {
      crash(error);
    }
  }

  port.onmessage = ({ data: message }: MessageEvent<ToFrame>) => {
    if (message.type === 'run') run(message.script);
    else if (message.type === 'theme') document.documentElement.dataset.theme = message.theme;
    else if (message.type !== 'answer') for (const listener of [...listeners]) listener(message);
    else {
      waiting.get(message.id)?.({ data: message.data, error: message.error });
      waiting.delete(message.id);
    }
  };
}

// Only the page may hand over code. In a nested frame the parent is the panel itself, whose origin is opaque.
addEventListener('message', function accept({ source, origin, ports: [port] }) {
  if (source !== parent || parent !== top || origin !== location.origin || !port) return;
  removeEventListener('message', accept);
  serve(port);
});
