import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { setImmediate as nextPass } from 'node:timers/promises';
import { callbackify } from 'node:util';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 5000;
/** The server ends a transaction that is idle for this long, so that a frozen host's locks hold nobody up. */
const FROZEN_MS = 10_000;
const CHECK_MS = 1000;
const QUIET_CHECKS = 3;
const PROCESS = randomUUID();

/**
 * Set once connected, because a pooler refuses start-up parameters that it does not know. The rest undo any defaults of
 * the server's under which `pg` would misread a value, or transactions that wait for each other would fail.
 */
const SESSION_SETTINGS = `
  set idle_in_transaction_session_timeout = ${FROZEN_MS};
  set datestyle = 'ISO, MDY';
  set intervalstyle = postgres;
  set extra_float_digits = 3;
  set standard_conforming_strings = on;
  set default_transaction_isolation = 'read committed'`;

let connections = 0;

/** A pooler hides the real process id, and a URL may set its own name, so a match of either counts. */
const IS_WORKING = `
  select from pg_stat_activity where (pid = $1 or application_name = $2)
    and (state = 'active' and wait_event_type is distinct from 'Client' or state_change > now() - interval '2 seconds')`;

async function isWorking(connectionString: string | undefined, backend: unknown[]): Promise<boolean> {
  const limits = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, query_timeout: CONNECT_TIMEOUT_MS };
  const probe = new pg.Client({ connectionString, ...limits }).on('error', () => {});
  try {
    await probe.connect();
    return (await probe.query(IS_WORKING, backend)).rows.length > 0;
  } catch (error) {
    // A refusal, such as for too many clients, still comes from a living server.
    return error instanceof pg.DatabaseError;
  } finally {
    void probe.end();
    probe.connection.stream.destroy();
  }
}

/**
 * A connection that fails when it goes silent, as it does when a network drops it without a word. A fixed timeout would
 * also end a long migration or import, so it asks the server, on a new connection, whether the query is still running.
 */
class WatchedClient extends pg.Client {
  declare readyForQuery: boolean;
  declare processID: number;

  constructor(config: pg.ClientConfig = {}) {
    const name = `sayso ${PROCESS} ${++connections}`;
    super({ ...config, application_name: name });
    // The query rejects with the same error. Without a listener, the event would end the process.
    this.on('error', () => {});
    this.once('connect', () => {
      const socket = this.connection.stream as Socket;
      const traffic = (): number => socket.bytesRead + socket.bytesWritten;
      let [seen, quiet] = [0, 0];
      const check = setInterval(async () => {
        // The client has sent its closing message, and need not wait for the answer.
        if (socket.writableEnded) return void socket.destroy();
        const before = traffic();
        quiet = this.readyForQuery || before !== seen ? 0 : quiet + 1;
        seen = before;
        if (quiet !== QUIET_CHECKS) return;
        const working = await isWorking(config.connectionString, [this.processID, name]);
        // If it was this process that stood still, the answer is waiting to be read.
        await nextPass();
        if (!working && traffic() === before) socket.destroy(new Error('it has stopped answering'));
        quiet = 0;
      }, CHECK_MS).unref();
      socket.once('close', () => clearInterval(check));
    });
  }

  override connect(): Promise<pg.Client>;
  override connect(callback: (error: Error) => void): void;
  override connect(callback?: (error: Error) => void): Promise<pg.Client> | undefined {
    const ready = super.connect().then(async () => {
      await this.query(SESSION_SETTINGS).catch((error: unknown) => {
        this.connection.stream.destroy();
        throw error;
      });
      return this;
    });
    if (!callback) return ready;
    // A pool connects with a callback.
    callbackify(() => ready)(callback);
    return undefined;
  }
}

/** The options of every connection, or pool of them, to a Postgres server. */
export const connectionTo = (url: string) => ({
  connectionString: url,
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  Client: WatchedClient,
});
