import type { ReactNode } from 'react';
import { Button } from '#ui/controls.tsx';
import { usePanel } from '../host/panel.ts';
import { navigate } from '../shell/route.ts';

export function OpenConversation({ conversationId }: { conversationId: string }): ReactNode {
  const { chat } = usePanel();
  function open(): void {
    chat.open({ conversationId });
    navigate('');
  }
  return (
    <Button className="quiet" onClick={open}>
      Open its conversation
    </Button>
  );
}
