import { setTimeout as sleep } from 'node:timers/promises';
import { refuse, type Settings, tryOr } from '#protocol/index';
import { say } from '../replies.ts';
import type { Home, Link } from './link.ts';
import type { Account, Trouble } from './socket.ts';

const FIRST_WAIT_MS = 4000;
const KNOWN_WAIT_MS = 300;
const SETTLE_MS = 300;
const RETRY_MS = 5000;
/** No event tells when an entity with no unique id is exposed or hidden, nor when a connection has silently died. */
const REREAD_MS = 60_000;

export type House = ReturnType<typeof createHouse>;

export const accountIn = ({ homeAssistantUrl: url, homeAssistantToken: token }: Settings): Account | undefined =>
  url && token ? { url, token } : undefined;

export const troubleOf = (error: unknown): Trouble => Object(error).trouble ?? 'unreachable';

/** Keeps a link to the Home Assistant that the settings name, and what it last showed while it is away. */
export function createHouse({ settings, onChange }: { settings(): Settings; onChange(): void }) {
  let account: Account | undefined;
  let opening: Promise<Link> | undefined;
  let last: Link | undefined;
  let trouble: Trouble | undefined;
  let timer: NodeJS.Timeout | undefined;
  let dueAt = Number.POSITIVE_INFINITY;
  let closed = false;

  function checkWithin(ms: number, reread = false): void {
    if (closed || Date.now() + ms >= dueAt) return;
    clearTimeout(timer);
    dueAt = Date.now() + ms;
    timer = setTimeout(() => {
      dueAt = Number.POSITIVE_INFINITY;
      // Home Assistant may ban an address that keeps trying a refused token.
      if (configure() && trouble !== 'token_refused') void reach(reread).then(onChange, () => {});
    }, ms).unref();
  }

  function drop(): void {
    void opening?.then((link) => link.close()).catch(() => {});
    opening = undefined;
  }

  /** Reads the settings again, and says whether they name a Home Assistant. */
  function configure(): boolean {
    const wanted = closed ? undefined : tryOr(() => accountIn(settings()), account);
    if (wanted?.url !== account?.url || wanted?.token !== account?.token) {
      drop();
      [account, last, trouble] = [wanted, undefined, undefined];
      onChange();
    }
    return account !== undefined;
  }

  async function open(to: Account): Promise<Link> {
    const { openLink } = await import('./link.ts');
    const onOutdated = (): void => checkWithin(SETTLE_MS);
    return openLink(to, { onState: onChange, onOutdated, onLost: () => checkWithin(trouble ? RETRY_MS : SETTLE_MS) });
  }

  /** A link that has just answered. One that has died is replaced, once. */
  async function reach(reread = false): Promise<Link> {
    if (!account) throw Object.assign(new Error(), { trouble: 'not_connected' });
    const isFresh = !opening;
    opening ??= open(account);
    const [mine, asked] = [opening, account];
    let wasOpen = false;
    try {
      const link = await mine;
      wasOpen = true;
      await link.catchUp({ reread });
      if (asked === account) [last, trouble] = [link, undefined];
      checkWithin(REREAD_MS, true);
      return link;
    } catch (error) {
      if (opening === mine) drop();
      if (asked !== account || (wasOpen && !isFresh)) return reach();
      trouble = troubleOf(error);
      checkWithin(RETRY_MS);
      onChange();
      throw error;
    }
  }

  return {
    configure,
    isConfigured: (): boolean => account !== undefined,
    /** From memory. Undefined until Home Assistant has answered once. */
    known: (): Home | undefined => last,
    trouble: (): Trouble | undefined => (account ? trouble : 'not_connected'),
    /** The home as it is now, or a refusal that says why it cannot be reached. */
    live: (language: string): Promise<Link> => reach().catch((error) => refuse(say(language, troubleOf(error)))),
    /** Catches up, unless Home Assistant is known to be away. It never rejects. */
    async refresh(): Promise<void> {
      if (configure() && !trouble) await reach().catch(() => {});
    },
    /** The same before a request, which may be about anything and so waits only briefly for a home that it knows. */
    async ready(): Promise<void> {
      if (!configure() || trouble) return;
      const waiting = new AbortController();
      const enough = sleep(last ? KNOWN_WAIT_MS : FIRST_WAIT_MS, undefined, { signal: waiting.signal });
      await Promise.race([reach(), enough]).catch(() => {});
      waiting.abort();
    },
    close() {
      closed = true;
      clearTimeout(timer);
      configure();
    },
  };
}
