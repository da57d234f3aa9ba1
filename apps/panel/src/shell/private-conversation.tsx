import type { ReactNode } from 'react';
import { messageOf, type Target } from '#protocol/index';
import { Button, Icon, IconButton, t, usePanel, useStore, useStorePart } from '#ui/index.ts';
import { keepPrivate } from '../chat/chat.ts';

export function useIsPrivate(): boolean {
  const { thread, privateId } = usePanel().chat;
  const shownId = useStorePart(thread, ({ conversationId }) => conversationId);
  return useStore(privateId) === shownId && shownId !== undefined;
}

export function PrivateButton({ session, open }: { session: string; open(target: Target): void }): ReactNode {
  const { client, chat } = usePanel();
  async function start(): Promise<void> {
    const { conversationId } = await client.call('conversation.open', { session, new: true, private: true });
    keepPrivate(conversationId);
    open({ conversationId });
  }
  const onClick = () => start().catch((error) => chat.problem.set(messageOf(error)));
  return <IconButton icon="lock" label={t('Private conversation')} onClick={onClick} />;
}

export function PrivateBanner(): ReactNode {
  const { chat } = usePanel();
  return (
    <div role="status">
      {useIsPrivate() && (
        <div className="banner">
          <Icon name="lock" />
          <p>{t('This conversation is private. Sayso does not store its text.')}</p>
          <Button className="small" onClick={() => chat.open({})}>
            {t('Leave')}
          </Button>
        </div>
      )}
    </div>
  );
}
