import { z } from 'zod';
import { fold } from '#language/matcher/index';
import { tryOr, usageError } from '#protocol/index';
import { accountsIn } from '#runtime/accounts';
import { untilAborted } from '#runtime/promises';
import { sha256 } from '#runtime/sha256';
import type { Entry, Parsed } from './parse.ts';

export const REFRESH_MS = 15 * 60_000;
const FRESH_MS = REFRESH_MS + 60_000;

const feedSchema = z.object({ name: z.string(), url: z.url() });
export type Feed = z.infer<typeof feedSchema>;

export interface Story extends Entry {
  id: string;
  feed: string;
}

export interface Latest {
  stories: Story[];
  /** The names of the feeds that failed, or had not answered in time. */
  down: string[];
}

/** The first of each feed, then the second of each, and so on. A headline that several have is told once. */
export function inTurn(feeds: Story[][]): Story[] {
  const placed = feeds.flatMap((stories) => stories.map((story, place) => ({ story, place })));
  const seen = new Set<string>();
  return placed
    .sort((a, b) => a.place - b.place)
    .map(({ story }) => story)
    .filter(({ title }) => !seen.has(title.toLowerCase()) && seen.add(title.toLowerCase()));
}

function addressFrom(typed: string): URL {
  const address = typed.replace(/^feed:(?:\/\/)?/i, '');
  const url = URL.parse(/^[a-z][\w+.-]*:\/\//i.test(address) ? address : `https://${address}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw usageError('The address must start with https:// or http://, and hold no user name or password.');
  return url;
}

export type Feeds = ReturnType<typeof createFeeds>;

/** The user's feeds. An address may hold a token, so they are stored as keys are. Their stories are kept only in memory. */
export function createFeeds(home: string, read: (url: string) => Promise<Parsed>) {
  const stored = accountsIn(home, 'news', feedSchema);
  const copies = new Map<string, { at: number; entries: Entry[] }>();
  const underWay = new Map<string, Promise<Entry[]>>();
  // A damaged file is reported where the feeds are listed, and stops no other request.
  const all = (): Feed[] => tryOr(stored.list, []);

  function keep(url: string, { entries }: Parsed): Entry[] {
    copies.set(url, { at: Date.now(), entries });
    return entries;
  }
  /** It goes on when a caller stops waiting, so a slow feed is there the next time. */
  function reread({ url }: Feed): Promise<Entry[]> {
    const reading =
      underWay.get(url) ??
      read(url)
        .then((parsed) => keep(url, parsed))
        .finally(() => underWay.delete(url));
    underWay.set(url, reading);
    return reading;
  }
  async function storiesOf(feed: Feed, signal: AbortSignal): Promise<Story[]> {
    const copy = copies.get(feed.url);
    const entries = copy && Date.now() - copy.at < FRESH_MS ? copy.entries : await untilAborted(reread(feed), signal);
    return entries.map((entry) => ({ ...entry, feed: feed.name, id: sha256(`${feed.url} ${entry.title}`) }));
  }

  return {
    all,
    list: stored.list,
    /** Those whose name has these words. */
    named: (words: string): Feed[] => all().filter(({ name }) => ` ${fold(name)} `.includes(` ${fold(words)} `)),
    async latest(signal: AbortSignal, feeds = all()): Promise<Latest> {
      const found = await Promise.all(feeds.map((feed) => storiesOf(feed, signal).catch(() => undefined)));
      return {
        stories: inTurn(found.filter((stories) => stories !== undefined)),
        down: feeds.filter((_, index) => !found[index]).map(({ name }) => name),
      };
    },
    refresh: (): void => void Promise.allSettled(all().map(reread)),
    async add(given: { url: string; name?: string }): Promise<Feed & { stories: number }> {
      const { href: url, hostname } = addressFrom(given.url);
      const parsed = await read(url);
      const known = stored.list().find((feed) => feed.url === url);
      const name = given.name || known?.name || parsed.title || hostname;
      const isNamed = (feed: Feed): boolean => feed.name.toLowerCase() === name.toLowerCase();
      if (stored.list().some((feed) => isNamed(feed) && feed.url !== url))
        throw usageError(`Another feed is called "${name}". Give this one a name of its own.`);
      if (known && !isNamed(known)) stored.remove(known.name);
      stored.save({ name, url });
      return { name, url, stories: keep(url, parsed).length };
    },
    remove(name: string): void {
      if (!stored.remove(name)) throw usageError(`No feed is called "${name}". \`sayso feeds\` lists them.`);
      for (const url of copies.keys()) if (!all().some((feed) => feed.url === url)) copies.delete(url);
    },
  };
}
