import { createStore, type Panel, watchQuery } from '#ui/index.ts';
import type { OpenPanel } from '../panels/protocol.ts';

export const openPanels = createStore<OpenPanel[]>([]);

/** Keeps `openPanels` current, and keeps the conversation in step with what is done in them. */
export function watchPanels({ client, chat }: Panel): () => void {
  /** A switch made on another device must not take the user out of a private conversation while they type. */
  function follow(conversationId: string): void {
    const isPrivate = chat.privateId.get() === chat.thread.get().conversationId;
    const inPanel = document.hasFocus() && document.activeElement instanceof HTMLIFrameElement;
    if (!isPrivate || inPanel) chat.open({ conversationId });
  }
  const query = watchQuery(client, {
    method: 'panel.list',
    params: {},
    topic: 'stores',
    onFetched: ({ data }) => data && openPanels.set(data.panels),
  });
  client.on('event', (event) => {
    if (event.type === 'panels') query.refresh();
    if (event.type === 'store.switched') follow(event.conversationId);
    if (event.type === 'panel.noted') chat.reread(event.turnId);
  });
  return () => {
    query.stop();
    openPanels.set([]);
  };
}
