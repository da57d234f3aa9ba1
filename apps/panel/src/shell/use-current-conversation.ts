import type { Conversation } from '#protocol/index';
import { usePanel, useQuery, useStorePart } from '#ui/index.ts';

/** The conversation on screen. Opening one makes it the latest, so it is among the first that are listed. */
export function useCurrentConversation(): Conversation | undefined {
  const currentId = useStorePart(usePanel().chat.thread, ({ conversationId }) => conversationId);
  const { data } = useQuery('conversation.list', {}, 'conversations');
  return data?.conversations.find(({ id }) => id === currentId);
}
