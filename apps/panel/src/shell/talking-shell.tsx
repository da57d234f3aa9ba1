import { type ReactNode, useEffect, useState } from 'react';
import { AnnouncementBanner, FrameContext, t, usePanel } from '#ui/index.ts';
import { ChatPage } from '../chat/chat-page.tsx';
import { Announcer } from './announcements.tsx';
import { ConnectionBanner } from './banners.tsx';
import { PressOutcome } from './press-outcome.tsx';
import { Slot } from './slot.tsx';

/** The panel of a talk-only device: its conversation, its timers and what is announced to it. */
export function TalkingShell(): ReactNode {
  const { client } = usePanel();
  const [told, setTold] = useState<{ id: string; text: string }[]>([]);
  useEffect(
    () => client.on('event', (event) => event.type === 'announcement' && setTold((all) => [...all, event])),
    [client],
  );
  return (
    <div className="shell">
      <main>
        <ConnectionBanner />
        <div role="log" aria-label={t('Announcements')} className="announcements">
          {told.map(({ id, text }) => (
            <AnnouncementBanner key={id} text={text} onClose={() => setTold(told.filter((one) => one.id !== id))} />
          ))}
        </div>
        <Slot name="Banner" />
        <FrameContext value={{ actions: <Slot name="HeaderActions" /> }}>
          <ChatPage />
        </FrameContext>
        <PressOutcome isInConversation />
        <Announcer />
      </main>
    </div>
  );
}
