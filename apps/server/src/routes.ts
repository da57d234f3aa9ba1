import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Duplex, finished } from 'node:stream';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { openView } from '#agent/devices/view';
import type { Host } from '#host/host';
import { deviceNameSchema } from '#protocol/device-name';
import { MAX_MESSAGE_BYTES, type Overrides, REVOKED_CODE, SaysoError, SUBPROTOCOL, usageError } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { packagePath } from '#runtime/package-path';
import type { Access } from './access.ts';
import { createApi, inClientZone } from './api.ts';
import { serveConnection } from './connection.ts';
import { checkMethod, reported } from './dispatch.ts';
import { answerByFeature } from './feature-routes.ts';
import { readJson, sendJson } from './json.ts';
import { createPanel } from './panel.ts';
import { createRateLimit, createRateLimits } from './rate-limit.ts';
import { createReadiness } from './readiness.ts';
import { allowOnly, HttpError, refuseUpgrade, statusOf } from './refusal.ts';
import { checkSite, type Site } from './site.ts';

export const MAX_WEBSOCKETS = 1024;
/** How long a revoked client has to read why its socket closes. */
const FAREWELL_MS = 1000;
const RECONNECT_CODE = 1012;
const MAX_LOGIN_BYTES = 1024;
const loginSchema = z.object({
  code: z.string(),
  name: deviceNameSchema.default('A device'),
  token: z.string().optional(),
});

const EVERY_RESPONSE = new Map([
  ['content-security-policy', "default-src 'none'; frame-ancestors 'none'"],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['cross-origin-opener-policy', 'same-origin'],
]);

export interface RoutesOptions {
  /** A request that needs the host waits for it. */
  host: Promise<Host>;
  overrides: Overrides;
  access: Access;
  site: Site;
}

export function createRoutes({ host, overrides, access, site }: RoutesOptions) {
  const api = host.then((started) => createApi(started, overrides));
  const panel = createPanel(packagePath('dist/panel'));
  const readiness = createReadiness(host);
  const requestsFrom = createRateLimits();
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols: (offered) => offered.has(SUBPROTOCOL) && SUBPROTOCOL,
  });

  /** The checks that every request passes. The rate comes last, so that another site's page cannot use it up. */
  async function admit(request: IncomingMessage) {
    const origin = checkSite(site, request.headers);
    requestsFrom(request.socket.remoteAddress).take();
    if (!request.url?.startsWith('/')) throw usageError('A path starts with /.');
    const url = new URL(origin + request.url);
    const needsToken = /^\/(api|v1|ws|metrics)(\/|$)/.test(url.pathname);
    return { url, device: needsToken ? await access.check(request.headers) : undefined };
  }

  async function sendMetrics(response: ServerResponse): Promise<void> {
    const { metrics } = await host;
    if (!metrics) throw new HttpError(404, 'usage', 'Metrics are off. Set SAYSO_METRICS=on, and restart.');
    const { type, text } = await metrics.read({ sockets: sockets.clients.size });
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(text);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const { url, device } = await admit(request);
    // A request can wait for a turn, or be slow to send its body, so a revocation ends it too.
    if (device)
      finished(
        response,
        (await host).devices.watch(device, () => response.destroy()),
      );
    if (url.pathname.startsWith('/api/')) {
      const { status, body } = await (await api)(request, { url, signal: gone.signal, device });
      return sendJson(response, status, body);
    }
    if (url.pathname.startsWith('/v1/')) {
      const call = { path: url.pathname, device, settings: (await host).settingsFor(overrides), signal: gone.signal };
      return answerByFeature(await host, { request, response }, call);
    }
    if (url.pathname === '/login') {
      allowOnly('POST', request);
      const attempt = parseInput(loginSchema, await readJson(request, MAX_LOGIN_BYTES));
      const { token, talkOnly } = await access.logIn({ ...attempt, address: request.socket.remoteAddress });
      // Only a terminal on the host prints a link with all access.
      return sendJson(response, 200, talkOnly ? { token } : { token, proof: (await host).proofs.issue() });
    }
    if (url.pathname === '/ws') throw new HttpError(426, 'usage', 'Open /ws as a WebSocket.', { upgrade: 'websocket' });
    allowOnly('GET', request);
    if (url.pathname === '/healthz') return sendJson(response, 200, await host.then(() => ({ ok: true })));
    if (url.pathname === '/readyz')
      return readiness().then((state) => sendJson(response, state.ready ? 200 : 503, state));
    if (url.pathname === '/metrics') {
      checkMethod('/metrics', device);
      return sendMetrics(response);
    }
    return panel(request, response, url);
  }

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { url, device } = await admit(request);
    if (url.pathname !== '/ws') throw new HttpError(404, 'usage', 'The WebSocket is at /ws.');
    const options = {
      host: await host,
      overrides: inClientZone(overrides, url),
      url: url.search,
      stream: socket,
      offered: (await host).protocol.methods.webSocket,
    };
    if (sockets.clients.size >= MAX_WEBSOCKETS)
      throw new SaysoError('busy', `${MAX_WEBSOCKETS} clients are connected, which is the most. Close one.`);
    // Upgrades are limited by MAX_WEBSOCKETS and not by rate, so many clients behind one proxy can reconnect at once.
    requestsFrom(request.socket.remoteAddress).giveBack();
    const view = device?.talkOnly ? await openView(options.host, device.id) : undefined;
    if (view) finished(socket, view.close);
    sockets.handleUpgrade(request, socket, head, (client) => {
      serveConnection(client, { ...options, device, view, limit: createRateLimit().take });
      if (!device) return;
      const unwatch = options.host.devices.watch(device, (isPaired) => {
        if (isPaired) client.close(RECONNECT_CODE, 'This device is now talk-only.');
        else client.close(REVOKED_CODE, "This device's token was revoked.");
        setTimeout(() => client.terminate(), FAREWELL_MS).unref();
      });
      client.on('close', unwatch);
    });
  }

  return {
    onRequest(request: IncomingMessage, response: ServerResponse) {
      response.setHeaders(EVERY_RESPONSE);
      answer(request, response).catch((cause: unknown) => {
        const error = reported(cause);
        if (cause instanceof HttpError) response.setHeaders(new Map(Object.entries(cause.headers)));
        const status = statusOf(cause, error);
        // Clients of the routes under `/v1` read an error's `type`.
        const type = request.url?.startsWith('/v1/')
          ? { type: status < 500 ? 'invalid_request_error' : 'server_error' }
          : {};
        sendJson(response, status, { error: { ...error, ...type } });
      });
    },
    onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer) {
      socket.on('error', () => {});
      upgrade(request, socket, head).catch((cause: unknown) =>
        refuseUpgrade(socket, reported(cause), cause instanceof HttpError ? cause.status : undefined),
      );
    },
    closeSockets() {
      for (const client of sockets.clients) client.close(1001, 'the host stopped');
    },
  };
}
