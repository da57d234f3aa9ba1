import type { Client } from '#client/client';
import { conversationAfter, messageOf, type Target, toFailure } from '#protocol/index';
import { type Chat, createStore, kept, keptInTab, type Question, type Store } from '#ui/index.ts';
import { asksUser } from '../approvals/questions.ts';
import { createPresses } from '../host/presses.ts';
import {
  changeThread,
  EMPTY_THREAD,
  hasEnded,
  holdsConversation,
  type Request,
  type ThreadChange,
  turnsShown,
} from './thread.ts';
import { createWaitingRoom } from './waiting-room.ts';

const PAGE_TURNS = 30;
/** With more than this on screen, a new turn puts the earlier ones away, so that a page left open stays quick. */
const MOST_TURNS_SHOWN = 300;

/** The private conversations that this page has opened. What is typed in them stays out of the browser's storage. */
const privateDrafts = new Map<string, Store<string>>();

const privateId = createStore<string | undefined>(undefined);

/** Call it only with an id that the host has confirmed as private, because the page then tells the user so. */
export function keepPrivate(conversationId: string): void {
  privateDrafts.set(conversationId, createStore(''));
  privateId.set(conversationId);
}

/** A talk-only device cannot open a conversation. Its thread has this id until a turn shows where the host put it. */
const UNKNOWN = 'unknown';

/** The conversation to name in a request. */
export const namedOf = (conversationId?: string): string | undefined =>
  conversationId === UNKNOWN ? undefined : conversationId;

export const draftOf = (conversationId = ''): Store<string> =>
  privateDrafts.get(conversationId) ?? keptInTab(`draft.${conversationId}`, '');

export function createChat(client: Client, questions: Store<Question[]>, talkOnly: Store<boolean>): Chat {
  const thread = createStore(EMPTY_THREAD);
  const problem = createStore<string | undefined>(undefined);
  /** Requests that the host has not acknowledged, kept so that a reload loses none. */
  const outbox = kept<Request[]>('outbox', []);
  const apply = (change: ThreadChange): void => thread.set(changeThread(thread.get(), change));
  const report = (error: unknown): void => problem.set(messageOf(error));
  const waitingRoom = createWaitingRoom(client, cancelAhead);
  let lastOpening = 0;

  function leaveOutbox(id: string): void {
    const waiting = outbox.get().filter(({ turnId }) => turnId !== id);
    if (waiting.length < outbox.get().length) outbox.set(waiting);
  }

  async function reread(turnId: string): Promise<void> {
    const result = await client.call('turn.wait', { turnId, untilBackground: true }).catch(() => undefined);
    if (!result) return;
    const ids = { turnId, conversationId: result.conversationId };
    apply(result.status === 'running' ? { type: 'turn.background', ...ids } : { type: 'turn.ended', ...ids, result });
  }

  function cancel(turnId: string): void {
    // A request that is being sent again may have reached the host before, so the host is told of that one too.
    const wasWaiting = waitingRoom.withdraw(turnId);
    client.call('turn.cancel', { turnId }).catch((error) => wasWaiting || report(error));
  }

  function cancelAhead({ turnId, conversationId }: Request): void {
    for (const turn of thread.get().turns.filter(holdsConversation)) {
      if (turn.turnId === turnId) return;
      if (turn.conversationId === conversationId) cancel(turn.turnId);
    }
  }

  function discard(turnId: string): void {
    leaveOutbox(turnId);
    apply({ type: 'discarded', turnId });
  }

  async function load(of: 'newest' | 'earlier'): Promise<void> {
    const { conversationId, earlier } = thread.get();
    if (!conversationId) return;
    const before = of === 'earlier' ? (earlier ?? 0) : undefined;
    if (talkOnly.get()) {
      const { turns } = thread.get();
      return thread.set({ ...thread.get(), loaded: true, turns: turns.slice(-PAGE_TURNS) });
    }
    const page = await client.call('conversation.turns', { conversationId, before, limit: PAGE_TURNS });
    if (of === 'earlier' && thread.get().earlier !== earlier) return;
    for (const { turnId } of page.turns) leaveOutbox(turnId);
    apply({ type: 'page', of, ...page, conversationId });
    problem.set(undefined);
    for (const { turnId, status } of page.turns) if (status === 'running') reread(turnId);
  }

  async function open(target: Target): Promise<void> {
    const opening = ++lastOpening;
    const { conversationId = UNKNOWN } = talkOnly.get() ? target : await client.call('conversation.open', target);
    if (opening !== lastOpening) return;
    apply({ type: 'opened', conversationId });
    await load('newest');
  }

  async function send(text: string, turnId: string = crypto.randomUUID()): Promise<void> {
    const { conversationId = '' } = thread.get();
    const request = { turnId, conversationId, text };
    leaveOutbox(turnId);
    if (!privateDrafts.has(conversationId)) outbox.set([...outbox.get(), request]);
    apply({ type: 'sending', ...request });
    try {
      if (!(await waitingRoom.wait(request))) return discard(turnId);
      await client.call('turn.submit', { ...request, conversationId: namedOf(conversationId) });
      leaveOutbox(turnId);
      apply({ type: 'turn.accepted', sessionId: '', ...request });
    } catch (error) {
      return apply({ type: 'unsent', ...request, error: toFailure(error) });
    }
    // A request that the host already had causes no events, and may have ended long ago.
    await reread(turnId);
  }

  for (const request of outbox.get()) apply({ type: 'unsent', ...request });

  questions.subscribe(() => {
    const open = new Set(questions.get().map(({ id }) => id));
    for (const { turnId, receipts } of turnsShown(thread.get()).filter(hasEnded)) {
      if (receipts.some((receipt) => asksUser(receipt) && !open.has(receipt.id))) reread(turnId);
    }
  });
  client.on('event', (event) => {
    apply(event);
    if (talkOnly.get() && event.type === 'turn.accepted') open({ conversationId: event.conversationId });
    if (!('turnId' in event) || event.conversationId !== thread.get().conversationId) return;
    if (event.type === 'turn.accepted' && thread.get().turns.length > MOST_TURNS_SHOWN) load('newest').catch(report);
    if (event.type !== 'turn.ended') return;
    const conversationId = conversationAfter(event.result);
    if (conversationId !== event.conversationId) open({ conversationId }).catch(report);
  });
  client.on('connection', (connection) => {
    if (connection.state !== 'open') return;
    if (!thread.get().conversationId) open({}).catch(report);
    else if (!connection.resumed) load('newest').catch(report);
  });

  return {
    thread,
    problem,
    privateId,
    open: (target) => open(target).catch(report),
    loadEarlier: () => load('earlier').catch(report),
    reload() {
      if (!turnsShown(thread.get()).some(holdsConversation)) load('newest').catch(report);
    },
    reread,
    send,
    ...createPresses(client, () => namedOf(thread.get().conversationId)),
    discard,
    cancel,
    cancelRunning() {
      for (const { turnId } of turnsShown(thread.get()).filter(holdsConversation)) cancel(turnId);
    },
  };
}
