import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { createPanel } from './panel.ts';

const SCRIPT = 'console.log("é");'.repeat(100);
const root = tempFolder();
const panel = createPanel(join(root, 'panel'));
let url;
const server = createServer((request, response) =>
  panel(request, response, new URL(url + request.url)).catch(({ status }) => response.writeHead(status).end()),
);

beforeAll(async () => {
  mkdirSync(join(root, 'panel/assets'), { recursive: true });
  const files = {
    'panel/index.html': '<p>',
    'panel/frame.html': '<p>',
    'panel/assets/app-1a2b.js': SCRIPT,
    'panel/.hidden': '',
    outside: '',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());

test('the page is checked on each visit, under a policy that allows nothing inline or remote', async () => {
  const { headers } = await fetch(url);
  expect(headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self'; .*frame-ancestors 'none'/);
  expect(headers.get('content-security-policy').replace(url, '')).not.toMatch(/unsafe|\*|https?:/);
  expect((await fetch(url, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
});

test.each([
  ['gzip, br', 'gzip'],
  ['identity', null],
  ['gzip;q=0', null],
])('an asset is kept for good, and %s gets the encoding %s', async (accepted, encoding) => {
  const response = await fetch(`${url}/assets/app-1a2b.js`, { headers: { 'accept-encoding': accepted } });
  expect(await response.text()).toBe(SCRIPT);
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('cache-control')).toContain('immutable');
});

test.each(['/..%2foutside', '/%2e%2e/outside', '/.hidden', '/assets', '/%00', '/missing.js'])(
  '%s is not found',
  async (path) => {
    expect((await fetch(url + path)).status).toBe(404);
  },
);

test("a Store's frame is sandboxed even when opened alone, may load nothing, and is all that the page may frame", async () => {
  const policyOf = async (path) => (await fetch(url + path)).headers.get('content-security-policy').split('; ');
  const frame = await policyOf('/frame.html');
  expect(frame).toEqual(
    expect.arrayContaining(['sandbox allow-scripts allow-forms', "default-src 'none'", "form-action 'none'"]),
  );
  expect(frame.filter((directive) => /self|\*|https?:/.test(directive))).toEqual(["frame-ancestors 'self'"]);
  expect(await policyOf('/')).toContain(`frame-src ${url}/frame.html`);
});
