import { type ReactNode, useEffect, useState } from 'react';
import { usePanel } from '#ui/index.ts';
import { endingOf } from '../chat/endings.ts';

/** Gives each finished reply to a screen reader once, unless Sayso is speaking it aloud. */
export function Announcer(): ReactNode {
  const { client, chat, voice } = usePanel();
  const [said, say] = useState({ turnId: '', text: '' });
  useEffect(
    () =>
      client.on('event', (event) => {
        if (event.type !== 'turn.ended' || event.conversationId !== chat.thread.get().conversationId) return;
        const { turnId, reply } = event.result;
        const ending = endingOf(event.result);
        const spoken = voice.state.get().status === 'on' && !voice.muted.get();
        const words = spoken ? '' : reply.replace(/[*`|]|^#+|-{3,}/gm, '');
        say({ turnId, text: ending ? `${words} ${ending.label}. ${ending.detail}` : words });
      }),
    [client, chat, voice],
  );
  return (
    <div className="unseen" aria-live="polite">
      <p key={said.turnId}>{said.text}</p>
    </div>
  );
}
