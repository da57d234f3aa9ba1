import type { ReactNode } from 'react';
import { Button } from './controls.tsx';
import { usePanel } from './panel.ts';
import { navigate } from './route.ts';
import { t } from './words.ts';

export function OpenConversation({ conversationId }: { conversationId: string }): ReactNode {
  const { chat } = usePanel();
  function open(): void {
    chat.open({ conversationId });
    navigate('');
  }
  return (
    <Button className="quiet" onClick={open}>
      {t('Open its conversation')}
    </Button>
  );
}
