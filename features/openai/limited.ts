import type { Route } from '#agent/index';
import { SaysoError } from '#protocol/index';

const MOST_AT_ONCE = 16;

/** A route whose calls hold audio in memory, and wait for one model. */
export function limited(what: string, answer: Route['answer']): Route['answer'] {
  let open = 0;
  return async (call) => {
    call.signal.throwIfAborted();
    if (open >= MOST_AT_ONCE)
      throw new SaysoError('busy', `Sayso is busy with ${MOST_AT_ONCE} ${what}. Try again in a moment.`);
    open++;
    call.signal.addEventListener('abort', () => open--);
    return answer(call);
  };
}
