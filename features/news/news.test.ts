import fc from 'fast-check';
import { expect, test } from 'vitest';
import { understanding } from '#agent/sentences/understand';
import { tempFolder } from '#test/folders';
import { grammar, newsSentences } from './commands.ts';
import { createFeeds, inTurn } from './feeds.ts';
import { parse } from './parse.ts';
import { ABOUT_HEADLINES } from './tools.ts';

const parsed = (text: string, encoding: BufferEncoding = 'utf8') =>
  parse({ bytes: Buffer.from(text, encoding), url: 'https://paper.example/feed' });

test('RSS is read in its declared encoding, without markup or links that run code', () => {
  const text = `<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel><title>Süd</title>
    <item><title>The &lt;dialog&gt; tag &amp;amp; you</title><link>javascript:alert(1)</link>
    <description><![CDATA[<p>Grüße <img src="x" alt="y"><a href="/z">aus</a> Köln</p><script>no</script>]]></description></item>
    <item><description>No title</description><link>/a</link></item><item></item></channel></rss>`;
  expect(parsed(text, 'latin1')).toEqual({
    title: 'Süd',
    entries: [
      { title: 'The <dialog> tag & you', summary: 'Grüße aus Köln' },
      { title: 'No title', summary: 'No title', link: 'https://paper.example/a' },
    ],
  });
});

test('Atom says which of its texts are markup, and a page is no feed', () => {
  const text = `<feed xmlns="http://www.w3.org/2005/Atom"><title>A</title><entry><title>1 &lt; 2</title>
    <link rel="self" href="/self"/><link href="/b"/><content type="html">&lt;b&gt;Bold&lt;/b&gt;</content></entry></feed>`;
  expect(parsed(text)?.entries).toEqual([{ title: '1 < 2', summary: 'Bold', link: 'https://paper.example/b' }]);
  expect(parsed('<html><body>Hello</body></html>')).toBeUndefined();
});

test('feeds take turns, and every headline is there once', () => {
  const story = (title: string) => ({ title, summary: '', id: title, feed: '' });
  const property = fc.property(fc.array(fc.array(fc.nat(20).map(String))), (feeds) => {
    const titles = inTurn(feeds.map((one) => one.map(story))).map(({ title }) => title);
    const firsts = [...new Set(feeds.flatMap((one) => one.slice(0, 1)))];
    expect(titles.slice(0, firsts.length)).toEqual(firsts);
    expect(titles.toSorted()).toEqual([...new Set(feeds.flat())].sort());
  });
  fc.assert(property, { seed: 1 });
});

test('a feed that fails or hangs is named, and the others are told', async () => {
  const home = tempFolder();
  const good = async (url: string) => ({ title: '', entries: [{ title: url, summary: '' }] });
  for (const name of ['a', 'b', 'c']) await createFeeds(home, good).add({ name, url: `${name}.example` });
  const feeds = createFeeds(home, (url) =>
    url.includes('//a') ? new Promise(() => {}) : url.includes('//b') ? Promise.reject(new Error()) : good(url),
  );
  const patience = new AbortController();
  setImmediate(() => patience.abort());
  expect(await feeds.latest(patience.signal)).toMatchObject({ stories: [{ feed: 'c' }], down: ['a', 'b'] });
});

async function understood(text: string, { data = ABOUT_HEADLINES as unknown, hasFeed = true, hasSearch = false } = {}) {
  const all = hasFeed ? [{ name: 'BBC', url: '' }] : [];
  const feeds = { all: () => all, named: (words: string) => (/^(bbc|tech daily)$/i.test(words) ? all : []) };
  const understand = understanding([newsSentences(feeds, () => hasSearch)], {
    allows: () => true,
    rulesOf: () => ({}),
  });
  const command = await understand(text, { previous: { calls: [], data }, language: 'en' } as never);
  return command && 'calls' in command ? command.calls[0]?.arguments : command;
}

test.each(['en', 'de', 'es', 'fr'])('the templates in %s are sound', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test.each([
  ["what's in the news today?", {}],
  ['give me the latest headlines from the BBC', { feed: 'BBC' }],
  ['the headlines from Tech Daily', { feed: 'Tech Daily' }],
  ['tell me about the last one', { number: -1 }],
  ['any news about the election', { about: 'election' }],
  ['tell me more about the second one', { number: 2 }],
  ['more on the bridge story', { about: 'bridge' }],
  ['Lies mir die Schlagzeilen vor', {}],
  ['Erzähl mir mehr über die zweite', { number: 2 }],
  ['¿Cuáles son las noticias de hoy?', {}],
  ['Cuéntame más sobre la segunda', { number: 2 }],
  ['Quelles sont les actualités ?', {}],
  ["Dis-m'en plus sur le dernier", { number: -1 }],
  ['any news from Anna', undefined],
  ['good news', undefined],
])('%s', async (text, expected) => {
  expect(await understood(text)).toEqual(expected);
});

test('"the second one" needs headlines before it, and a search keeps what it had', async () => {
  expect(await understood('tell me more about the second one', { data: null })).toBeUndefined();
  expect(await understood('the news', { hasFeed: false, hasSearch: true })).toBeUndefined();
  expect(await understood('news about the election', { hasSearch: true })).toBeUndefined();
});
