import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Needs } from '#agent/index';
import { tryOr } from '#protocol/index';
import { accountsIn } from '#runtime/accounts';
import { logFailure } from '#runtime/log';
import { sha256 } from '#runtime/sha256';
import { type Account, accountSchema } from '../server/account.ts';
import type { StaleCopy } from '../services.ts';
import type { Copy } from './copy.ts';

const MINUTE_MS = 60_000;
/** How often a server is asked: in the background, and at most when the user asks something. */
const PACE = {
  caldav: { everyMs: 2 * MINUTE_MS, whenAskedMs: 5000 },
  subscription: { everyMs: 15 * MINUTE_MS, whenAskedMs: MINUTE_MS },
};
const STALE_MS = 30 * MINUTE_MS;
/** How long an answer waits for a server: if the copy is recent, and if it is stale. */
const WAIT_MS = { recent: 200, stale: 2000 };
/** A server that has refused the password is asked seldom, since it may lock the account. */
const REFUSED_MS = 30 * MINUTE_MS;

export type Copies = ReturnType<typeof createCopies>;

/** The connected accounts and their copies. The libraries load with the first account, not with the host. */
export function createCopies({
  home,
  events,
  closing,
  guardedAgent,
}: Needs<'home' | 'events' | 'closing' | 'guardedAgent'>) {
  const accounts = accountsIn(home, 'calendars', accountSchema);
  const folder = join(home, 'cache', 'calendars');
  const opened = new Map<string, { copy: Promise<Copy>; stop: AbortController }>();
  const fileOf = ({ name, kind, url, user }: Account): string =>
    `${sha256(JSON.stringify([name, kind, url, user])).slice(0, 32)}.json`;
  const onChange = (): void => events.changed('calendar');
  let known = tryOr(accounts.list, []);

  function open(account: Account) {
    const stop = new AbortController();
    closing.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
    const options = { path: join(folder, fileOf(account)), onChange, guardedAgent, signal: stop.signal };
    return { stop, copy: import('./copy.ts').then(({ openCopy }) => openCopy(account, options)) };
  }

  function all(): Promise<Copy[]> {
    for (const account of known) if (!opened.has(fileOf(account))) opened.set(fileOf(account), open(account));
    return Promise.all(known.flatMap((account) => opened.get(fileOf(account))?.copy ?? []));
  }

  /** Drops the copies of accounts that are gone, from memory and from the disk. */
  function prune(): void {
    known = accounts.list();
    const kept = known.map(fileOf);
    for (const file of new Set([...opened.keys(), ...tryOr(() => readdirSync(folder), [])])) {
      if (kept.includes(file)) continue;
      opened.get(file)?.stop.abort();
      opened.delete(file);
      rmSync(join(folder, file), { force: true });
    }
  }

  /** Starts the readings that are due, and returns those under way. */
  function nudge(copies: Copy[], pace: 'everyMs' | 'whenAskedMs'): Promise<void>[] {
    return copies.flatMap((copy) => {
      const { triedAt, running, problem } = copy.state();
      const restMs = problem?.reason === 'login' ? REFUSED_MS : PACE[copy.account.kind][pace];
      return running ?? (Math.abs(Date.now() - triedAt) >= restMs ? copy.sync() : []);
    });
  }

  function staleAmong(copies: Copy[], now: Date): StaleCopy[] {
    return copies.flatMap(({ account, state }) => {
      const { syncedAt, problem } = state();
      const isStale = problem || now.getTime() - syncedAt > STALE_MS;
      return isStale ? { account: account.name, syncedAt: syncedAt ? new Date(syncedAt) : null } : [];
    });
  }

  return {
    all,
    staleAmong,
    isConnected: (): boolean => known.length > 0,
    /** Throws if the accounts' file is damaged. */
    check: (): void => void accounts.list(),
    /** The copies, with a reading begun that nobody waits for. */
    async atOnce(): Promise<Copy[]> {
      const copies = await all();
      nudge(copies, 'whenAskedMs');
      return copies;
    },
    /** The copies, once their servers have had a moment to say what is new. */
    async fresh(): Promise<Copy[]> {
      const copies = await all();
      const isOld =
        staleAmong(
          copies.filter((copy) => !copy.state().problem),
          new Date(),
        ).length > 0;
      const patience = sleep(isOld ? WAIT_MS.stale : WAIT_MS.recent, undefined, { ref: false });
      await Promise.race([Promise.all(nudge(copies, 'whenAskedMs')), patience]);
      return copies;
    },
    /** Keeps an account only if it can be read. It throws the `ServerProblem` otherwise. */
    async add(account: Account): Promise<Copy> {
      const trial = open(account);
      try {
        const copy = await trial.copy;
        await copy.sync();
        if (copy.state().problem) throw copy.state().problem;
        accounts.save(account);
        opened.get(fileOf(account))?.stop.abort();
        opened.set(fileOf(account), trial);
        return copy;
      } catch (error) {
        trial.stop.abort();
        throw error;
      } finally {
        prune();
        onChange();
      }
    },
    remove(name: string): boolean {
      const wasThere = accounts.remove(name);
      prune();
      onChange();
      return wasThere;
    },
    async start(): Promise<void> {
      const review = () => all().then((copies) => nudge(copies, 'everyMs'), logFailure('opening the calendars failed'));
      const timer = setInterval(review, MINUTE_MS / 2).unref();
      closing.addEventListener('abort', () => clearInterval(timer));
      void review();
    },
  };
}
