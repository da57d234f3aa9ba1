import type { ReactNode } from 'react';
import { Button } from './controls.tsx';
import { usePanel } from './panel.ts';
import { navigate } from './route.ts';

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
