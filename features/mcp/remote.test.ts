import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { standIn } from '#test/web';
import { keepConnected } from './connection.ts';
import { parseEntry } from './entry.ts';

/** A streamable HTTP server that is its own authorization server. */
async function remoteServer({ guarded }: { guarded: boolean }) {
  const state = { token: 'none', issued: 0, challenge: '', session: 'first', calls: [] as string[], cancelled: 0 };
  const server = await standIn(async ({ pathname, origin, searchParams }, response, request) => {
    const body = await text(request);
    if (pathname === '/resource') return { resource: `${origin}/mcp`, authorization_servers: [origin] };
    if (pathname === '/.well-known/oauth-authorization-server') {
      const endpoints = {
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        registration_endpoint: `${origin}/register`,
      };
      return {
        issuer: origin,
        ...endpoints,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      };
    }
    if (pathname === '/register') return { ...JSON.parse(body), client_id: 'client' };
    if (pathname === '/authorize') {
      state.challenge = searchParams.get('code_challenge') ?? '';
      const location = `${searchParams.get('redirect_uri')}?code=code&state=${searchParams.get('state')}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname === '/token') {
      const form = new URLSearchParams(body);
      const proof = createHash('sha256')
        .update(form.get('code_verifier') ?? '')
        .digest('base64url');
      if (proof !== state.challenge && form.get('refresh_token') !== `refresh-${state.issued}`) {
        return response.writeHead(400).end('{"error":"invalid_grant"}');
      }
      state.token = `access-${++state.issued}`;
      return { access_token: state.token, refresh_token: `refresh-${state.issued}`, token_type: 'Bearer' };
    }
    if (pathname !== '/mcp') return response.writeHead(404).end();
    if (guarded && request.headers.authorization !== `Bearer ${state.token}`) {
      return response.writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${origin}/resource"` }).end();
    }
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(body);
    const answer = (result: object) => ({ jsonrpc: '2.0', id, result });
    if (method === 'initialize') {
      response.setHeader('mcp-session-id', state.session);
      return answer({
        protocolVersion: '2025-06-18',
        capabilities: { tools: {} },
        serverInfo: { name: 'test', version: '1' },
      });
    }
    if (request.headers['mcp-session-id'] !== state.session) return response.writeHead(404).end();
    if (method === 'notifications/cancelled') state.cancelled++;
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/list')
      return answer({ tools: ['add', 'cut', 'hang'].map((name) => ({ name, inputSchema: {} })) });
    state.calls.push(params.name);
    if (params.name === 'add') return answer({ content: [] });
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    return params.name === 'cut' && response.end();
  });

  const home = tempFolder();
  function connect(path = '/mcp') {
    const connection = keepConnected({
      home,
      name: 'far',
      link: parseEntry({ url: server.url + path }, { env: process.env, base: '.', secretVariables: [] }).link,
      onChange() {},
    });
    onTestFinished(() => connection.close());
    const call = (name: string, signal = new AbortController().signal) =>
      connection.call({ name, input: {}, asRead: false, signal });
    return { ...connection, call };
  }
  return { ...server, state, home, connect };
}

const SOON = { timeout: 30_000 };

test('a login is kept privately, refreshed, hidden, and asked for again once it is revoked', async () => {
  const { state, home, connect } = await remoteServer({ guarded: true });
  const first = connect();
  await first.settled();
  expect(first.status()).toEqual({ state: 'needs-login', error: expect.stringContaining('needs a login') });

  const url = new URL((await first.login()) ?? '');
  expect((await fetch(`${url.searchParams.get('redirect_uri')}?code=code&state=other`)).status).toBe(400);
  expect(await (await fetch(url)).text()).toContain('logged in');
  await expect.poll(() => first.status().state, SOON).toBe('connected');
  expect(statSync(join(home, 'mcp', 'far.login.json')).mode & 0o077).toBe(0);
  await first.close();

  const second = connect();
  await second.settled();
  state.token = 'expired';
  await second.call('add');
  expect(state).toMatchObject({ issued: 2, calls: ['add'] });
  expect(second.hide('access-2 refresh-2')).toBe('[hidden] [hidden]');

  Object.assign(state, { token: 'revoked', issued: 9 });
  await expect(second.call('add')).rejects.toMatchObject({ code: 'refused' });
  expect(second.status().state).toBe('needs-login');
});

test('a call after the server restarted runs once, and one to a server that is down is refused', async () => {
  const { state, connect, close } = await remoteServer({ guarded: false });
  const connection = connect();
  await connection.settled();
  expect(await connection.login()).toBeNull();
  state.session = 'second';
  await connection.call('add');
  expect(state.calls).toEqual(['add']);
  close();
  await expect(connection.call('add')).rejects.toMatchObject({ code: 'refused' });
});

test('a call that is cut off or cancelled is not known to have failed, and is not resent', async () => {
  const { state, connect } = await remoteServer({ guarded: false });
  const connection = connect();
  await expect(connection.call('cut')).rejects.not.toMatchObject({ code: 'refused' });
  const controller = new AbortController();
  const hanging = connection.call('hang', controller.signal);
  await expect.poll(() => state.calls, SOON).toEqual(['cut', 'hang']);
  controller.abort();
  await expect(hanging).rejects.not.toMatchObject({ code: 'refused' });
  await expect.poll(() => state.cancelled, SOON).toBe(1);
});

test('a server with only the SSE transport connects without a type', async () => {
  let events;
  const server = await standIn(async ({ pathname }, response, request) => {
    if (request.method === 'GET') {
      events = response.writeHead(200, { 'content-type': 'text/event-stream' });
      return events.write('event: endpoint\ndata: /messages\n\n');
    }
    if (pathname !== '/messages') return response.writeHead(405).end();
    const { id, method } = JSON.parse(await text(request));
    const result =
      method === 'initialize'
        ? { protocolVersion: '2024-11-05', capabilities: { tools: {} }, serverInfo: { name: 'old', version: '1' } }
        : { tools: [{ name: 'add', inputSchema: { type: 'object' } }] };
    if (id !== undefined) events.write(`event: message\ndata: ${JSON.stringify({ jsonrpc: '2.0', id, result })}\n\n`);
    return response.writeHead(202).end();
  });
  const { link } = parseEntry({ url: `${server.url}/events` }, { env: process.env, base: '.', secretVariables: [] });
  const connection = keepConnected({ home: tempFolder(), name: 'old', link, onChange() {} });
  onTestFinished(() => connection.close());
  await connection.settled();
  expect([connection.status().state, connection.definitions()?.[0]?.name]).toEqual(['connected', 'add']);
});
