import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RouteCall } from '#agent/route';
import type { Host } from '#host/host';
import { readBody, readJson } from './json.ts';
import { allowOnly, HttpError } from './refusal.ts';

type Call = Pick<RouteCall, 'device' | 'settings' | 'signal'> & { path: string };

/** Everything under `/v1`. The caller has checked the token. */
export async function answerByFeature(
  { features }: Pick<Host, 'features'>,
  { request, response }: { request: IncomingMessage; response: ServerResponse },
  { path, ...call }: Call,
): Promise<void> {
  const routes = features.flatMap((feature) => Object.entries(feature.routes ?? {}));
  const [, route] = routes.find(([own]) => own === path) ?? [];
  if (!route)
    throw new HttpError(404, 'usage', `There is no such route. There are ${routes.map(([own]) => own).join(', ')}.`);
  allowOnly(route.method, request);
  const { status, headers, body } = await route.answer({
    ...call,
    header: (name) => request.headers[name]?.toString(),
    body: (maxBytes) => readBody(request, maxBytes),
    json: () => readJson(request),
  });
  response.writeHead(status, { ...Object.fromEntries(headers), 'cache-control': 'no-store' });
  // A body that fails halfway ends the connection, which is all that can still tell the client.
  await pipeline(Readable.from(body ?? []), response).catch(() => {});
}
