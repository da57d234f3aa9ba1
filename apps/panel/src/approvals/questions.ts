import type { Client } from '#client/client';
import type { Receipt } from '#protocol/index';
import { createStore, type Question, type Store, watchQuery } from '#ui/index.ts';

/** If this device's clock is ahead of the host's, a question looks expired early. This limits the refetching. */
const SOONEST_RECHECK_MS = 2000;

export const asksUser = ({ status, answeredBy }: Receipt): boolean =>
  !answeredBy && (status === 'awaiting-approval' || status === 'uncertain');

/** The open questions of every conversation. No event tells of one that expires, so they are fetched again then. */
export function watchQuestions(client: Client, talkOnly: Store<boolean>): Store<Question[]> & { stop(): void } {
  const open = createStore<Question[]>([]);
  let recheck: ReturnType<typeof setTimeout> | undefined;
  const query = watchQuery(client, {
    method: 'question.list',
    params: {},
    topic: 'approvals',
    onFetched({ data }) {
      if (!data) return;
      open.set(data.questions);
      clearTimeout(recheck);
      const ends = data.questions.flatMap(({ expiresAt }) => (expiresAt ? [Date.parse(expiresAt)] : []));
      if (ends.length === 0) return;
      recheck = setTimeout(query.refresh, Math.max(SOONEST_RECHECK_MS, Math.min(...ends) - Date.now()));
    },
  });
  // A change to a server or a Store may take a question's tool away, or bring it back.
  client.on('event', (event) => {
    if (event.type === 'changed' && event.what !== 'approvals' && open.get().length > 0) query.refresh();
  });
  // A talk-only device has no list to fetch, and knows the question of its last turn.
  client.on('event', (event) => {
    if (event.type !== 'turn.ended' || !talkOnly.get()) return;
    const asked = { conversationId: event.conversationId, expiresAt: null, mayAlwaysAllow: false };
    open.set(event.result.receipts.filter(asksUser).map((receipt) => ({ ...receipt, ...asked })));
  });
  return {
    ...open,
    stop() {
      clearTimeout(recheck);
      query.stop();
    },
  };
}
