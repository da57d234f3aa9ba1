import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Attachment, Form, IconButton, t, useMedia, usePanel, useStore, useStorePart } from '#ui/index.ts';
import { together } from '../shell/slot.tsx';
import { draftOf } from './chat.ts';

interface ComposerProps {
  conversationId?: string;
  busy: boolean;
  attachments: Attachment[];
}

export function Composer({ conversationId, busy, attachments }: ComposerProps): ReactNode {
  const { chat, voice } = usePanel();
  const draft = draftOf(conversationId);
  const text = useStore(draft);
  const listening = useStorePart(voice.state, ({ status }) => status !== 'off');
  const speaking = useStorePart(voice.state, ({ phase }) => phase === 'speaking' || phase === 'thinking');
  const touch = useMedia('(pointer: coarse)');
  const held = attachments.some((attachment) => attachment.busy);
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const early = draftOf();
    if (!conversationId || !early.get()) return;
    // Keep text that was typed before the conversation's id was known.
    draft.set(draft.get() + early.get());
    early.set('');
  }, [conversationId, draft]);

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = '';
    if (text) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);

  function send(): void {
    if (!text.trim() || !conversationId || held) return;
    chat.send(text.trim());
    draft.set('');
    box.current?.focus();
  }

  function stop(): void {
    voice.hush();
    chat.cancelRunning();
    if (!touch) box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') stop();
    if (event.key !== 'Enter' || event.shiftKey || touch) return;
    event.preventDefault();
    send();
  }

  return (
    <Form className="composer" onSubmit={send}>
      <textarea
        ref={box}
        id="composer"
        rows={1}
        aria-label={t('Message')}
        placeholder={t('Ask, or say so…')}
        dir="auto"
        value={text}
        onChange={(event) => draft.set(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {together(attachments.map(({ button }) => button))}
      {(busy || speaking) && <IconButton icon="stop" label={t('Stop')} className="stop" onClick={stop} />}
      <IconButton
        icon="microphone"
        label={t('Microphone')}
        aria-pressed={listening}
        className={listening ? 'on' : ''}
        onClick={listening ? voice.stop : voice.start}
      />
      <IconButton
        icon="send"
        label={t('Send')}
        type="submit"
        className="primary"
        disabled={!text.trim() || !conversationId || held}
      />
    </Form>
  );
}
