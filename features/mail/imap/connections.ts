import type { ImapFlow } from 'imapflow';
import { SaysoError } from '#protocol/index';
import { createQueue, untilAborted } from '#runtime/promises';
import { type Account, CONNECT_MS, tlsOf } from '../account.ts';
import { MailFailure } from '../failures.ts';

const SILENT_MS = 45_000;
/** Shorter than `SILENT_MS`, and than the time after which a router forgets a connection. */
const IDLE_MS = 40_000;
const MAX_ANSWER_BYTES = 32 * 2 ** 20;

export async function openImap(account: Account, signal: AbortSignal): Promise<ImapFlow> {
  const { host, port, startTls } = account.imap;
  const imap = new (await import('imapflow')).ImapFlow({
    host,
    port,
    ...(startTls ? { secure: false, doSTARTTLS: true } : { secure: true }),
    tls: tlsOf(account),
    auth: { user: account.imapUser, pass: account.password },
    clientInfo: { name: 'Sayso', version: false, vendor: false, 'support-url': false },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENT_MS,
    maxResponseSize: MAX_ANSWER_BYTES,
  });
  // The command in flight rejects with the same error.
  imap.on('error', () => {});
  try {
    await untilAborted(imap.connect(), signal);
    return imap;
  } catch (error) {
    imap.close();
    throw new MailFailure(error, account, 'imap');
  }
}

interface Line {
  inTurn: ReturnType<typeof createQueue>;
  imap?: ImapFlow;
  idle?: NodeJS.Timeout;
}

export type Connections = ReturnType<typeof createConnections>;

/** One connection for each account, which is kept for a moment and does one piece of work at a time. */
export function createConnections() {
  const lines = new Map<string, Line>();

  async function workOn<T>(line: Line, account: Account, signal: AbortSignal, work: (imap: ImapFlow) => Promise<T>) {
    signal.throwIfAborted();
    clearTimeout(line.idle);
    // A kept connection may have been dropped since, which shows before any work is done on it.
    if (line.imap?.usable) await untilAborted(line.imap.noop(), signal).catch(() => line.imap?.close());
    const imap = line.imap?.usable ? line.imap : await openImap(account, signal);
    line.imap = imap;
    try {
      return await untilAborted(work(imap), signal);
    } catch (error) {
      if (error instanceof SaysoError && !signal.aborted) throw error;
      imap.close();
      throw new MailFailure(error, account, 'imap');
    } finally {
      line.idle = setTimeout(() => imap.close(), IDLE_MS).unref();
    }
  }

  return {
    use<T>(account: Account, signal: AbortSignal, work: (imap: ImapFlow) => Promise<T>): Promise<T> {
      const key = JSON.stringify(account);
      const line = lines.get(key) ?? { inTurn: createQueue() };
      lines.set(key, line);
      return line.inTurn(() => workOn(line, account, signal, work));
    },
    close(): void {
      for (const { imap } of lines.values()) imap?.close();
      lines.clear();
    },
  };
}
