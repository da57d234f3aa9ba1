import { once } from 'node:events';
import { createServer, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addDays, dayIn, isoDay } from '#language/dates/calendar';

/** A server on loopback. */
export async function serve(listener: RequestListener): Promise<{ url: string; close(): void }> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

export interface Faults {
  /** Every request is cut off. */
  isDown?: boolean;
  /** The next write is made, and its answer cut off. With `all`, the server is down from then on. */
  lose?: 'one' | 'all';
  /** Runs just before the next write reaches the server. */
  beforeWrite?(): Promise<unknown>;
}

/** Stands in front of a server, and does what `faults` says. */
export async function startRelay(target: string) {
  const faults: Faults = {};
  const relay = await serve(async (asked, answer) => {
    if (faults.isDown) return void asked.destroy();
    const { lose, beforeWrite } = asked.method === 'PUT' || asked.method === 'DELETE' ? faults : ({} as Faults);
    if (lose || beforeWrite) Object.assign(faults, { lose: undefined, beforeWrite: undefined });
    await beforeWrite?.();
    const passed = request(
      new URL(asked.url ?? '', target),
      { method: asked.method, headers: asked.headers },
      (got) => {
        faults.isDown ||= lose === 'all';
        if (lose) answer.destroy();
        else got.pipe(answer.writeHead(got.statusCode ?? 502, got.headers));
      },
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  });
  return { ...relay, faults };
}

/** A day from today in a zone, as iCalendar writes it. */
export const dayFrom = (timeZone: string, ahead: number): string =>
  isoDay(addDays(dayIn(new Date(), timeZone), ahead)).replaceAll('-', '');
