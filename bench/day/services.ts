import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startMailServers } from '#features/mail/test/servers';
import { type Item, rssOf } from '#features/news/test/feeds';
import { defaultModelsDir } from '#models/files';
import { overridesFrom, readSettings } from '#server/installation';
import { PREREQUISITES } from '#test/prerequisites';
import { startRadicale } from '#test/radicale';
import { openThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';

/** What to do, if this machine lacks one of the servers. */
export const whyNoServers = (): string | undefined =>
  [PREREQUISITES.mail, PREREQUISITES.radicale].find(({ check }) => !check())?.get;

/** A site on loopback, which serves `pages` and notes every other path that is asked for. */
async function startSite() {
  const [pages, opened] = [new Map<string, string>(), [] as string[]];
  const server = createServer(({ url = '' }, response) => {
    if (!pages.has(url)) opened.push(url);
    response.setHeader('content-type', pages.has(url) ? 'application/rss+xml' : 'text/plain');
    response.end(pages.get(url) ?? 'A page.');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, pages, opened, close: () => server.close().closeAllConnections() };
}

export type Day = Awaited<ReturnType<typeof openDay>>;

/** A whole host with the model that `env` chooses, connected to Dovecot and Postfix, to Radicale and to a feed. */
export async function openDay(env: NodeJS.ProcessEnv, prefixDir?: string) {
  const overrides = overridesFrom(env);
  const settings = { ...readSettings('', overrides, {}), privatePages: '127.0.0.1' };
  const [throwaway, mail, radicale, site] = await Promise.all([
    openThrowawayHost({ modelsDir: defaultModelsDir(), prefixDir, settings }),
    startMailServers(['me', 'stranger']),
    startRadicale(),
    startSite(),
  ]);
  const methods = throwaway.host.handlersFor(overrides);
  const { signal } = new AbortController();
  await radicale.make('calendar', 'Home');
  await methods['mail.add'](mail.account('me'), signal);
  await methods['calendar.add']({ name: 'home', ...radicale.login }, signal);
  /** Adding a feed again reads it again. */
  function publish(item: Item): Promise<unknown> {
    site.pages.set('/feed', rssOf('Gazette', [item]));
    return methods['news.add']({ url: `${site.url}/feed` }, signal);
  }
  await publish({ title: 'The harbour bridge has reopened', description: 'The repairs took a year.' });
  return {
    ...throwaway,
    publish,
    syncCalendar: () => methods['calendar.list']({ sync: true }, signal),
    mail,
    radicale,
    site,
    async ask(text: string, session: string) {
      const { turns } = throwaway.host;
      return turns.wait((await turns.submit({ text, session }, throwaway.settings)).turnId);
    },
    async close(): Promise<void> {
      await throwaway.close();
      await Promise.all([mail.close(), radicale.close(), site.close()]);
    },
  };
}
