import { setTimeout as sleep } from 'node:timers/promises';

/** If the server asks for a longer wait, the call fails and the user is told. */
const LONGEST_WAIT_SECONDS = 5;

/** Sends a request once more if the server refuses it and names a short wait. */
export function heedingRetryAfter(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(url, init);
    const seconds = Number.parseFloat(response.headers.get('retry-after') ?? '');
    if (![429, 503].includes(response.status) || !(seconds <= LONGEST_WAIT_SECONDS)) return response;
    await response.body?.cancel();
    await sleep(Math.max(0, seconds * 1000), undefined, { signal: init?.signal ?? undefined });
    return send(url, init);
  };
}
