import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { calling, testHost } from '#test/host';
import { standIn } from '#test/web';

const { script, ask, requests } = await testHost('embedded');
const executions = () => requests.filter(({ purpose }) => purpose === 'execute');

describe('weather', async () => {
  const days = Array.from({ length: 16 }, (_, i) => i);
  const meteo = await standIn(({ pathname, searchParams }) => {
    const name = searchParams.get('name') ?? '';
    const place = {
      name: name.replace(/^./, (c) => c.toUpperCase()),
      latitude: 53.8,
      longitude: -1.5,
      country: 'Portugal',
    };
    const found = Number(searchParams.get('count')) > 1 ? [{ name: 'Paris', country_code: 'US', admin1: 'Texas' }] : [];
    if (name.includes(',')) return { results: found };
    if (pathname === '/v1/search') return name === 'Nowhere' ? { generationtime_ms: 1 } : { results: [place] };
    return {
      current: { temperature_2m: -0.3, weather_code: 3, wind_speed_10m: 12.2 },
      daily: {
        // From a Wednesday.
        time: days.map((i) => `2027-03-${String(i + 3).padStart(2, '0')}`),
        weather_code: days.map((i) => (i === 1 ? 73 : 61)),
        temperature_2m_max: days.map((i) => i + 5),
        temperature_2m_min: days.map(() => -2.4),
        precipitation_probability_max: days.map((i) => (i < 2 ? 80 : null)),
      },
    };
  });
  const servers = { weatherUrl: meteo.url, geocodingUrl: meteo.url };
  const say = async (text: string, more = {}) => (await ask(text, {}, { ...servers, place: 'Leeds', ...more })).reply;

  test('with no place, nothing is asked of a service, and the user is told what to set', async () => {
    script({});
    expect((await ask("What's the weather?", {}, servers)).reply).toContain('set your place in Settings');
    expect(requests).toEqual([]);
    script({ execute: [({ system }) => /## weather\n.*why: (.*)/.exec(system)[1]] });
    expect((await ask('should I take a jacket with me today', {}, servers)).reply).toContain(
      'set your place in Settings',
    );
    expect(meteo.seen).toEqual([]);
  });

  test('a place is found in its region, though a larger one has its name', async () => {
    expect(await say("What's the weather?", { place: 'Paris, Texas' })).toContain('Now in Paris');
  });

  test('code answers for now, another day and another place', async () => {
    script({});
    expect(await say("What's the weather like?")).toBe(
      'Now in Leeds: 0 degrees, overcast skies and wind at 12 kilometres an hour. ' +
        'Today: light rain, a high of 5 degrees, a low of -2 and an 80% chance of rain.',
    );
    expect(await say('and tomorrow?')).toMatch(/^Tomorrow in Leeds: snow, a high of 6 .* chance of snow\.$/);
    expect(await say('what about Lisbon')).toMatch(/^Tomorrow in Lisbon, Portugal/);
    expect(await say('will it rain this weekend')).toMatch(
      /^On Saturday in Leeds: .* 8 .* On Sunday: .* a low of -2\.$/,
    );
    expect(requests).toEqual([]);
  });

  test('the forecast is in the language of the request', async () => {
    script({});
    expect(await say('Wie wird das Wetter morgen?')).toBe(
      'Morgen in Leeds: Schneefall, höchstens 6 Grad, mindestens -2 Grad und 80 % Schneewahrscheinlichkeit.',
    );
    expect(await say('¿Va a llover el sábado?')).toMatch(/^El sábado en Leeds: lluvia débil, máxima de 8 grados/);
    expect(await say('quel temps fera-t-il le 12 mars')).toMatch(/^Vendredi 12 mars à Leeds : pluie faible/);
    expect(await say('quel temps fera-t-il le 12 mai')).toMatch(/que pour les 16 prochains jours/);
    expect(requests).toEqual([]);
  });

  test('coordinates need no place finder, and units are passed on', async () => {
    meteo.seen.length = 0;
    expect(await say('weather', { place: '40.7, -74', units: 'imperial' })).toContain('12 miles an hour');
    expect(meteo.seen.map(({ searchParams }) => Object.fromEntries(searchParams))).toMatchObject([
      { latitude: '40.7', longitude: '-74', temperature_unit: 'fahrenheit', wind_speed_unit: 'mph', timezone: 'auto' },
    ]);
  });

  test('an unknown place and a failing service are said so', async () => {
    expect(await say('weather', { place: 'Nowhere' })).toBe("I couldn't find a place called Nowhere.");
    const broken = await standIn((_, response) => response.writeHead(503).end());
    expect(await say('weather', { weatherUrl: broken.url })).toBe('I got HTTP 503 from the weather service.');
  });
});

describe('pages and search', async () => {
  const hidden = await standIn(() => ({ secret: 1 }));
  const prose = 'Bees visit many flowers on each trip, and the café by the hive sells their honey. '.repeat(4);
  const site = await standIn(({ pathname }, response) => {
    if (pathname === '/away') return response.writeHead(302, { location: hidden.url }).end();
    if (pathname === '/loop') return response.writeHead(302, { location: '/loop' }).end();
    if (pathname === '/photo') return response.writeHead(200, { 'content-type': 'image/png' }).end('x');
    if (pathname === '/huge')
      return response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(11e6, 'a')));
    const html = `<!doctype html><title>Bees</title><nav>Menu</nav><script>steal()</script><article><p>${prose}</p><p>${prose}</p></article>`;
    return response.writeHead(200, { 'content-type': 'text/html; charset=iso-8859-1' }).end(html, 'latin1');
  });
  const listed = { privatePages: site.host };
  async function read(url: string, settings: object = listed) {
    script({ execute: [calling('web_read', { url }), 'There.'] });
    return (await ask(`summarise the page at ${url}.`, { task: 'page' }, settings)).receipts[0];
  }

  test('a page is read without its menus and scripts', async () => {
    expect((await read(`${site.url}/bees`))?.data).toEqual({ title: 'Bees', text: `${prose.trim()}\n${prose.trim()}` });
  });

  test('a private address is refused by number, by name and after a redirect', async () => {
    const refusals = [
      await read(hidden.url),
      await read(hidden.url.replace('127.0.0.1', 'localhost')),
      await read(`${site.url}/away`),
    ];
    for (const receipt of refusals) expect(receipt?.say).toContain('private address');
    expect(hidden.seen).toEqual([]);
  });

  test.each([
    ['loop', 'too many times'],
    ['photo', "isn't a page of text"],
    ['huge', 'over 10 MB'],
  ])('%s is refused', async (path, words) => {
    expect(await read(`${site.url}/${path}`)).toMatchObject({ status: 'failed', say: expect.stringContaining(words) });
  });

  test('an address that the user did not give is not fetched without asking', async () => {
    site.seen.length = 0;
    const url = `${site.url}/bees?about=the-user`;
    script({ execute: [calling('web_read', { url }), calling('web_read_other', { url })] });
    const result = await ask(`read ${site.url}/bees`, { task: 'page' }, listed);
    expect(result).toMatchObject({ status: 'needs-approval', reply: expect.stringContaining(url) });
    expect(site.seen).toEqual([]);
  });

  test("SearXNG's results reach the model, and may then be read", async () => {
    const url = `${site.url}/found`;
    const searxng = await standIn(() => ({ results: [{ url, title: 'Bees', content: 'All about bees' }] }));
    script({ execute: [calling('web_search', { query: 'bees & wasps' }), calling('web_read', { url }), 'There.'] });
    const settings = { ...listed, searxngUrl: `${searxng.url}/searx/` };
    const { receipts } = await ask('search the web for bees', { task: 'search', allow: ['web_read'] }, settings);
    expect(searxng.seen.map(({ pathname, search }) => pathname + search)).toEqual([
      '/searx/search?q=bees+%26+wasps&format=json',
    ]);
    expect(executions()[1]?.toolResults[0]).toContain('All about bees');
    expect(receipts.map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
  });

  test('a search whose engines did not answer has failed, and has not found nothing', async () => {
    const searxng = await standIn(() => ({ results: [], unresponsive_engines: [['duckduckgo', 'CAPTCHA']] }));
    script({ execute: [calling('web_search', { query: 'bees' }), 'The search failed.'] });
    const { receipts } = await ask('search the web for bees', { task: 'search' }, { searxngUrl: searxng.url });
    expect(receipts[0]).toMatchObject({ status: 'failed', say: expect.stringContaining('did not answer') });
  });

  test('Brave gets its key in a header, and the model never does', async () => {
    const brave = await standIn((_url, response, { headers }) =>
      headers['x-subscription-token'] === 'brave-key'
        ? { web: { results: [{ url: site.url, title: 'Bees', description: 'Brave on bees' }] } }
        : response.writeHead(422).end(),
    );
    script({ execute: [calling('web_search', { query: 'bees' }), 'There.'] });
    await ask('search the web for bees', { task: 'search' }, { braveUrl: brave.url, braveKey: 'brave-key' });
    expect(executions()[1]?.toolResults[0]).toContain('Brave on bees');
    expect(JSON.stringify(requests.map(({ body }) => body))).not.toContain('brave-key');
  });

  test('with no search service, code says how to set one up', async () => {
    script({});
    const { reply, error } = await ask('who won the match last night');
    expect(reply || error?.message).toContain("I can't look that up");
    expect(requests).toEqual([]);
  });
});
