import './chat.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Page, Problem, t, usePanel, useStore } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { together } from '../shell/slot.tsx';
import { useCurrentConversation } from '../shell/use-current-conversation.ts';
import { VoiceBar } from '../voice/voice-bar.tsx';
import { Composer } from './composer.tsx';
import { holdsConversation, turnsShown } from './thread.ts';
import { TurnView } from './turn-view.tsx';
import { Welcome } from './welcome.tsx';

export function ChatPage(): ReactNode {
  const { chat, talkOnly } = usePanel();
  const onlyTalks = useStore(talkOnly);
  const thread = useStore(chat.thread);
  const problem = useStore(chat.problem);
  const current = useCurrentConversation();
  const [inspectedId, inspect] = useState<string>();
  const offered = FEATURES.flatMap((feature) => feature.useAttachment?.(thread.conversationId) ?? []);
  const attachments = onlyTalks ? [] : offered;
  const turns = turnsShown(thread);
  const inspected = turns.find(({ turnId }) => turnId === inspectedId);

  // The scroller is laid out from the bottom, so it follows a growing reply and keeps its place as earlier turns load.
  const scroller = useRef<HTMLElement>(null);
  const newestId = turns.at(-1)?.turnId;
  useEffect(() => {
    if (newestId) scroller.current?.scrollTo({ top: 0 });
  }, [newestId]);

  const aside = inspected && <Inspector turn={inspected} onClose={() => inspect(undefined)} />;
  return (
    <Page title={onlyTalks ? 'Sayso' : (current?.title ?? t('New conversation'))} aside={aside}>
      <section ref={scroller} className={`scroller ${newestId ? 'from-bottom' : ''}`} aria-label={t('Conversation')}>
        <div className="column stack thread">
          {thread.earlier !== null && (
            <Button className="earlier" onClick={chat.loadEarlier}>
              {t('Show earlier turns')}
            </Button>
          )}
          {thread.loaded && turns.length === 0 && <Welcome />}
          {turns.map((turn) => (
            <TurnView key={turn.turnId} turn={turn} inspected={turn === inspected} onInspect={inspect} />
          ))}
        </div>
      </section>
      <div className="column stack dock">
        <Problem>{problem}</Problem>
        {together(attachments.map(({ status }) => status))}
        <VoiceBar />
        <Composer
          conversationId={thread.conversationId}
          busy={turns.some(holdsConversation)}
          attachments={attachments}
        />
      </div>
    </Page>
  );
}
