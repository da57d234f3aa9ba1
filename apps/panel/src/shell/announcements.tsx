import { type ReactNode, useEffect, useState } from 'react';
import { AnnouncementBanner, focusPage, notify, t, usePanel } from '#ui/index.ts';
import { route } from '#ui/route.ts';
import { endingOf } from '../chat/endings.ts';
import { passagesOf, withoutMarks } from '../markdown/passages.ts';
import { Slot } from './slot.tsx';

/** The features' announcements, and the results of background turns whose conversation was not on screen. */
export function Announcements(): ReactNode {
  const { client, chat } = usePanel();
  const [finished, setFinished] = useState<ReadonlyMap<string, string>>(new Map());
  useEffect(
    () =>
      client.on('event', (event) => {
        if (event.type !== 'announcement' || event.kind !== 'background') return;
        notify(t('Finished'), { tag: event.id, body: event.text });
        const onScreen = !route.get().page && event.conversationId === chat.thread.get().conversationId;
        if (!onScreen) setFinished((all) => new Map(all).set(event.id, event.text));
      }),
    [client, chat],
  );
  function close(id: string): void {
    setFinished((all) => new Map([...all].filter(([other]) => other !== id)));
    focusPage();
  }
  return (
    <div role="log" aria-label={t('Announcements')} className="announcements">
      <Slot name="Announcements" />
      {[...finished].map(([id, text]) => (
        <AnnouncementBanner key={id} text={text} onClose={() => close(id)} />
      ))}
    </div>
  );
}

/** Gives each finished reply to a screen reader once, unless Sayso is speaking it aloud. */
export function Announcer(): ReactNode {
  const { client, chat, voice } = usePanel();
  const [said, say] = useState({ turnId: '', text: '' });
  useEffect(
    () =>
      client.on('event', (event) => {
        if (event.type !== 'turn.ended' || event.conversationId !== chat.thread.get().conversationId) return;
        const { turnId } = event.result;
        const ending = endingOf(event.result);
        const spoken = voice.state.get().status === 'on' && !voice.muted.get();
        const words = spoken ? '' : passagesOf(event.result).map(withoutMarks).join('');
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
