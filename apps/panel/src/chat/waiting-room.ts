import type { Client } from '#client/client';
import { SaysoError } from '#protocol/index';
import { t } from '#ui/index.ts';
import type { Request } from './thread.ts';

type Held = Request & { resolve(isSent: boolean): void; reject(error: Error): void };

export interface WaitingRoom {
  /** Resolves with true once the request may be sent, or with false for a "stop" that has done its work here. */
  wait(request: Request): Promise<boolean>;
  /** Makes a request's wait reject. It returns false if the request is not here. */
  withdraw(turnId: string): boolean;
}

/**
 * Keeps what is typed while the connection is down. Only the host knows which words mean "stop", and it would have carried
 * out a quick request before it read the next, so it is asked about all of them before any is sent.
 */
export function createWaitingRoom(client: Client, cancelAhead: (stop: Request) => void): WaitingRoom {
  const held = new Map<string, Held>();
  let isCutOff = false;
  let releasing = Promise.resolve();

  function take(turnId: string): Held | undefined {
    const request = held.get(turnId);
    held.delete(turnId);
    return request;
  }

  async function release(): Promise<void> {
    const stops = new Set<Held>();
    // This also reaches the requests that are typed in the meantime.
    for (const request of held.values()) {
      const read = await client.call('turn.isStop', { text: request.text }).catch(() => undefined);
      if (read?.isStop) stops.add(request);
    }
    const all = [...held.values()];
    for (const stop of all.filter((one) => stops.has(one))) {
      const ahead = all.slice(0, all.indexOf(stop));
      if (!ahead.some(({ conversationId }) => conversationId === stop.conversationId)) continue;
      take(stop.turnId)?.resolve(false);
      cancelAhead(stop);
    }
    for (const { turnId } of all) take(turnId)?.resolve(true);
  }

  client.on('connection', ({ state }) => {
    isCutOff = state === 'reconnecting';
    if (!isCutOff) releasing = releasing.then(release);
  });

  return {
    wait: (request) =>
      new Promise((resolve, reject) => {
        if (isCutOff || held.size > 0) held.set(request.turnId, { ...request, resolve, reject });
        else resolve(true);
      }),
    withdraw(turnId) {
      const request = take(turnId);
      request?.reject(new SaysoError('cancelled', t('It was stopped before it reached Sayso.')));
      return request !== undefined;
    },
  };
}
