import type { Params, TurnResult } from '#protocol/index';
import type { Client } from './client.ts';

export interface AskOptions {
  /** Gets the reply piece by piece. */
  onText?: (delta: string) => void;
  /** Gets what long work is doing now. */
  onProgress?: (text: string) => void;
  /** Cancels the turn. The promise still resolves, with what had happened by then, unless the host is out of reach. */
  signal?: AbortSignal;
  /** Resolve as `running` if the turn moves to the background. */
  untilBackground?: boolean;
}

/** Makes a request, and waits for its result. */
export async function ask(
  client: Client,
  request: Params<'turn.submit'>,
  options: AskOptions = {},
): Promise<TurnResult> {
  const { onText, onProgress, signal } = options;
  const turnId = request.turnId ?? crypto.randomUUID();
  const cancel = (): void => void client.call('turn.cancel', { turnId }).catch(() => {});
  const stopListening = client.on('event', (event) => {
    if (event.type === 'turn.text' && event.turnId === turnId) onText?.(event.delta);
    if (event.type === 'turn.progress' && event.turnId === turnId) onProgress?.(event.text);
  });
  try {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', cancel);
    await client.call('turn.submit', { ...request, turnId });
    return await client.call('turn.wait', { turnId, untilBackground: options.untilBackground });
  } finally {
    stopListening();
    signal?.removeEventListener('abort', cancel);
  }
}
