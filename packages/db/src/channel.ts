import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { connectionTo } from './watched-client.ts';

const NAME = 'sayso';
/** A notification holds under 8,000 bytes, and a character takes at most four. */
const PIECE = /.{1,1900}/gsu;
const RECONNECT_MS = 1000;

/** Messages between the hosts on one Postgres server, in order. Those sent while a host is cut off do not reach it. */
export interface Channel<Message> {
  /** A connection that has gone silent is found out, and replaced, only by sending. */
  send(message: Message): void;
  close(): Promise<void>;
}

export function openChannel<Message>({
  url,
  onMessage,
  onOpen,
}: {
  url: string;
  onMessage(message: Message): void;
  /** Called each time that it has connected. */
  onOpen(): void;
}): Channel<Message> {
  const { Client, ...config } = connectionTo(url);
  const self = randomUUID();
  const partial = new Map<string, string>();
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let waiting: Message[] = [];
  let sending: Promise<void> | undefined;
  let state: 'down' | 'open' | 'closed' = 'down';

  /** A batch is one transaction, so its pieces arrive together and whole. */
  function receive({ payload = '' }: pg.Notification): void {
    const [, sender = '', left, piece] = /^(\S+) (\d+) (.*)$/s.exec(payload) ?? [];
    if (!sender || sender === self) return;
    const text = (partial.get(sender) ?? '') + piece;
    if (left !== '0') return void partial.set(sender, text);
    partial.delete(sender);
    for (const message of JSON.parse(text)) onMessage(message);
  }

  async function flush(): Promise<void> {
    while (waiting.length > 0) {
      const pieces = JSON.stringify(waiting).match(PIECE) ?? [];
      waiting = [];
      const payloads = pieces.map((piece, index) => `${self} ${pieces.length - index - 1} ${piece}`);
      await client
        ?.query('select pg_notify($1, payload) from unnest($2::text[]) payload', [NAME, payloads])
        .catch(() => {});
    }
    sending = undefined;
  }

  async function connect(): Promise<void> {
    const opening = new Client(config);
    client = opening;
    opening.on('notification', receive);
    opening.once('end', () => {
      if (state === 'closed') return;
      state = 'down';
      partial.clear();
      retry = setTimeout(connect, RECONNECT_MS);
    });
    try {
      await opening.connect();
      await opening.query(`set synchronous_commit = off; listen ${NAME}`);
      if (state === 'down') state = 'open';
      onOpen();
    } catch {
      await opening.end();
    }
  }
  void connect();

  return {
    send(message) {
      if (state !== 'open') return;
      waiting.push(message);
      sending ??= Promise.resolve().then(flush);
    },
    async close() {
      await sending;
      state = 'closed';
      clearTimeout(retry);
      await client?.end();
    },
  };
}
