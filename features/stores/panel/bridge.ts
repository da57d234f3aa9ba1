import { messageOf } from '#protocol/index';
import { t } from '#ui/index.ts';
import type { Answer, StoreCall, ToFrame } from '../kit/messages.ts';

/** A panel shares the page's connection, so these keep it well inside what the host allows one client. */
const MAX_CALLS_IN_FLIGHT = 4;
const MIN_CALL_GAP_MS = 30;
const CALLS_WITHOUT_GAP = 20;
const MAX_WAITING_CALLS = 200;
const MAX_INPUT_CHARACTERS = 100_000;
const MAX_MESSAGE_CHARACTERS = 300;

interface BridgeOptions {
  send(message: ToFrame): void;
  /** Calls this panel's own Store: the frame has no way to name another. */
  call(call: Omit<StoreCall, 'input'> & { input: unknown }): Promise<Answer>;
  /** Whether the user has just clicked or pressed a key. */
  isActive(): boolean;
  /** The panel has to be taken down. Nothing more is called after this. */
  onFailure(sentence: string): void;
}

export function createBridge({ send, call, isActive, onFailure }: BridgeOptions) {
  const waiting: (() => Promise<void>)[] = [];
  let inFlight = 0;
  let nextAt = Number.NEGATIVE_INFINITY;
  let closed = false;

  function close(): void {
    closed = true;
    waiting.length = 0;
  }
  function fail(sentence: string): void {
    close();
    onFailure(sentence);
  }

  async function drain(): Promise<void> {
    inFlight++;
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const now = performance.now();
      nextAt = Math.max(nextAt, now - CALLS_WITHOUT_GAP * MIN_CALL_GAP_MS) + MIN_CALL_GAP_MS;
      if (nextAt > now) await new Promise((resolve) => setTimeout(resolve, nextAt - now));
      if (!closed) await next();
    }
    inFlight--;
  }

  function receive(message: unknown): void {
    if (closed) return;
    const { type, id, effect, name, input, message: cause } = Object(message) as Record<string, unknown>;
    if (type === 'crashed' && typeof cause === 'string') {
      fail(t('This panel crashed: {cause}', { cause: cause.slice(0, MAX_MESSAGE_CHARACTERS) }));
      return;
    }
    if (typeof id !== 'number' || typeof name !== 'string' || typeof input !== 'string') return;
    if (effect !== 'read' && effect !== 'change') return;
    const answer = (outcome: Answer): void => send({ type: 'answer', id, ...outcome });

    if (name.length + input.length > MAX_INPUT_CHARACTERS) {
      answer({ error: `A panel can send ${MAX_INPUT_CHARACTERS} characters in one call.` });
    } else if (effect === 'change' && !isActive()) {
      answer({ error: 'A panel can change its data only after a click or a key press.' });
    } else if (waiting.length >= MAX_WAITING_CALLS) {
      fail(t('This panel was stopped, because it called its Store too often.'));
    } else {
      waiting.push(async () => {
        try {
          answer(await call({ effect, name, input: JSON.parse(input) }));
        } catch (error) {
          answer({ error: messageOf(error) });
        }
      });
      if (inFlight < MAX_CALLS_IN_FLIGHT) drain();
    }
  }
  return {
    /** Takes whatever the frame sent. Nothing in it is trusted. */
    receive,
    close,
  };
}
