import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { testHost } from '#test/host';
import { migratedHome } from '#test/sayso';
import { rssOf, startSite } from './feeds.ts';

const ITEMS = [
  { title: 'Bridge reopens', description: '<p>The repairs took a year.</p>' },
  { title: 'Otters return to the river', description: 'Three were seen on Sunday.' },
];

async function gazette() {
  const site = await startSite({ '/feed': rssOf('Gazette', ITEMS), '/page': '<html>Hello</html>' });
  onTestFinished(site.close);
  return site;
}

test('a feed is added, read and removed with no model, and a private conversation stores nothing of it', async () => {
  const [t, site, other] = await Promise.all([testHost('embedded'), gazette(), gazette()]);
  const methods = t.host.handlersFor(t.overrides);
  const { signal } = new AbortController();
  const add = (path: string) => methods['news.add']({ url: site.url + path }, signal);
  const reply = async (text: string, request = {}) => (await t.ask(text, request)).reply;
  t.script({});
  expect(await reply('read me the headlines')).toContain('under Settings, News');

  site.pages['/moved'] = (_, response) => response.writeHead(302, { location: `${other.url}/feed` }).end();
  await expect(add('/page')).rejects.toThrow('no RSS or Atom feed');
  await expect(add('/missing')).rejects.toThrow('404');
  await expect(add('/moved')).rejects.toThrow('private');
  expect(await add('/feed?token=secret')).toEqual({ name: 'Gazette', host: new URL(site.url).host, stories: 2 });
  await expect(add('/feed')).rejects.toThrow('Another feed is called');

  expect(await reply('read me the headlines', { private: true })).toBe(
    'First: Bridge reopens. Second: Otters return to the river.',
  );
  expect(await reply('tell me more about the first one', { private: true })).toContain('The repairs took a year.');
  expect((await sql`select from news_listed`.execute(t.host.db)).rows).toEqual([]);

  t.script({});
  expect(await reply('Lies mir die Schlagzeilen vor')).toContain('Zweitens: Otters');
  site.pages['/feed'] = rssOf('Gazette', [{ title: 'Something newer' }]);
  await add('/feed?token=secret');
  expect(await reply('tell me more about the second one')).toBe(
    'From Gazette: Otters return to the river. Three were seen on Sunday.',
  );
  expect(await reply('and the fourth one')).toBe('I read only 2 headlines.');
  expect(await reply('any news about otters')).toBe('Your feeds have nothing about otters.');
  expect(t.requests).toEqual([]);
  await methods['news.remove']({ name: 'gazette' }, signal);
  expect(await methods['news.list']({}, signal)).toEqual({ feeds: [] });
});

test('a feed from the command line, and its second headline, outlast the host', async () => {
  const [site, home] = [await gazette(), migratedHome()];
  const said = async (...words: string[]) => (await home.run(words)).stdout;
  expect(await said('feeds', 'add', `${site.url}/feed`, '--name', 'Local')).toContain('Added Local, with 2 headlines.');
  expect(await said('ask', 'the news')).toContain('Second: Otters');
  await home.run(['stop']);
  expect(await said('ask', 'tell me more about the second one')).toContain('Three were seen on Sunday.');
});
