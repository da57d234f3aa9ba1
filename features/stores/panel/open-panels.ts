import { useEffect, useState } from 'react';
import { type Panel, usePanel } from '#ui/panel.ts';
import { watchQuery } from '#ui/watch-query.ts';
import { changeThread } from '../../../apps/panel/src/chat/thread.ts';
import { privateId } from '../../../apps/panel/src/shell/private-conversation.tsx';
import type { OpenPanel } from '../panels/protocol.ts';

async function showNote({ client, chat }: Panel, turnId: string): Promise<void> {
  const result = await client.call('turn.wait', { turnId });
  const { conversationId } = result;
  chat.thread.set(changeThread(chat.thread.get(), { type: 'turn.ended', turnId, conversationId, result }));
}

/** A switch made on another device must not take the user out of a private conversation while they type. */
function follow({ chat }: Panel, conversationId: string): void {
  const isPrivate = privateId.get() === chat.thread.get().conversationId;
  const inPanel = document.hasFocus() && document.activeElement instanceof HTMLIFrameElement;
  if (!isPrivate || inPanel) chat.open({ conversationId });
}

/** The open panels. It also keeps the conversation in step with what is done in them. */
export function useOpenPanels(): OpenPanel[] {
  const panel = usePanel();
  const [open, setOpen] = useState<OpenPanel[]>([]);
  useEffect(() => {
    const query = watchQuery(panel.client, {
      method: 'panel.list',
      params: {},
      topic: 'stores',
      onFetched: ({ data }) => data && setOpen(data.panels),
    });
    const stop = panel.client.on('event', (event) => {
      if (event.type === 'panels') query.refresh();
      if (event.type === 'store.switched') follow(panel, event.conversationId);
      // A note that cannot be fetched now arrives with the conversation after the reconnection.
      if (event.type === 'panel.noted') showNote(panel, event.turnId).catch(() => {});
    });
    return () => {
      query.stop();
      stop();
    };
  }, [panel]);
  return open;
}
