import {
  type Connection,
  createConnection,
  createLongLivedTokenAuth,
  type HaWebSocket,
} from 'home-assistant-js-websocket';
import WebSocket from 'ws';
import { tryOr } from '#protocol/index';

export const CONNECT_MS = 4000;
const MAX_MESSAGE_BYTES = 100_000_000;

export interface Account {
  url: string;
  token: string;
}

/** Why Home Assistant cannot be used. Each is a reply in the language files. */
export type Trouble = 'not_connected' | 'unreachable' | 'token_refused' | 'not_admin';

export class Unusable extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

/** The library's own socket needs a browser's `WebSocket`, and waits for ever on a server that is not Home Assistant. */
function logIn(address: string, token: string): Promise<HaWebSocket> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address, { maxPayload: MAX_MESSAGE_BYTES });
    const timer = setTimeout(() => fail('unreachable'), CONNECT_MS);
    function fail(trouble: Trouble): void {
      clearTimeout(timer);
      reject(new Unusable(trouble));
      socket.terminate();
    }
    function read(data: unknown): void {
      const { type, ha_version: haVersion } = Object(tryOr(() => JSON.parse(String(data))));
      if (type === 'auth_required') socket.send(JSON.stringify({ type: 'auth', access_token: token }));
      else if (type !== 'auth_ok') fail(type === 'auth_invalid' ? 'token_refused' : 'unreachable');
      else {
        clearTimeout(timer);
        resolve(Object.assign(socket.off('message', read), { haVersion }) as unknown as HaWebSocket);
      }
    }
    socket.on('message', read);
    for (const ending of ['error', 'close']) socket.on(ending, () => fail('unreachable'));
  });
}

/** A connection that stays closed once it is lost, so that nothing can wait in it to be sent later. */
export async function connect({ url, token }: Account): Promise<Connection> {
  // People paste the address of the page that they have open, and Home Assistant cannot be served under a path.
  const auth = createLongLivedTokenAuth(new URL(url).origin, token);
  const connection = await createConnection({ auth, createSocket: () => logIn(auth.wsUrl, token) });
  connection.addEventListener('disconnected', () => connection.close());
  return connection;
}

/** Closes it without waiting for the other side, which may have gone. */
export function hangUp(connection: Connection): void {
  const socket = connection.socket as unknown as WebSocket | undefined;
  connection.close();
  socket?.terminate();
}
