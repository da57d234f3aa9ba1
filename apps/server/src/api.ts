import type { IncomingMessage } from 'node:http';
import { checkTurn } from '#agent/devices/asking';
import { readHistory } from '#agent/turns/records';
import type { Host } from '#host/host';
import type { AskingDevice } from '#protocol/index';
import { hostMethods } from '#protocol/methods';
import { parseInput } from '#protocol/parse';
import type { Overrides } from '#protocol/settings';
import { isTimeZone } from '#protocol/time-zone';
import { type TurnResult, turnResultSchema } from '#protocol/turn';
import { sha256 } from '#runtime/sha256';
import { checkMethod, dispatch } from './dispatch.ts';
import { readJson } from './json.ts';
import { protocolSchema } from './json-schema.ts';
import { allowOnly, HttpError } from './refusal.ts';

/** The zone that a client gives as `?timeZone=` stands in for the system's, so the `timeZone` setting still wins. */
export function inClientZone(overrides: Overrides, { searchParams }: URL): Overrides {
  const zone = searchParams.get('timeZone');
  return zone && isTimeZone(zone) ? { ...overrides, systemTimeZone: zone } : overrides;
}

/** A key names a turn, so it is remembered for as long as the turn is, across restarts too. */
function turnIdOf(idempotencyKey: string, device?: AskingDevice): string {
  const hex = sha256(device?.talkOnly ? `${device.id} ${idempotencyKey}` : idempotencyKey);
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

interface Call {
  url: URL;
  signal: AbortSignal;
  device?: AskingDevice;
}

/** Everything under `/api`. The caller has checked the token. */
export function createApi(host: Host, overrides: Overrides) {
  const usual = host.handlersFor(overrides);

  function handlersAt({ url, device }: Call): typeof usual {
    if (!url.searchParams.has('timeZone')) return device ? host.handlersFor(overrides, device) : usual;
    if (!isTimeZone(url.searchParams.get('timeZone') ?? ''))
      throw new HttpError(
        400,
        'usage',
        'The timeZone in the address is invalid: expected one such as Pacific/Auckland.',
      );
    return host.handlersFor(inClientZone(overrides, url), device);
  }

  // A reply is stored when its turn ends.
  const unfinishedReplies = new Map<string, string>();
  host.events.onEvent((event) => {
    if (event.type === 'turn.ended') unfinishedReplies.delete(event.turnId);
    if (event.type === 'turn.text')
      unfinishedReplies.set(event.turnId, (unfinishedReplies.get(event.turnId) ?? '') + event.delta);
  });

  async function submit(request: IncomingMessage, call: Call): Promise<unknown> {
    const params = parseInput(hostMethods['turn.submit'].params, await readJson(request));
    const key = request.headers['idempotency-key'];
    const turnId = params.turnId ?? (key ? turnIdOf(String(key), call.device) : undefined);
    return handlersAt(call)['turn.submit']({ ...params, turnId }, call.signal);
  }

  async function resultSoFar(turnId: string, device?: AskingDevice): Promise<TurnResult> {
    const wellFormed = hostMethods['turn.wait'].params.safeParse({ turnId }).success;
    if (wellFormed) await checkTurn(host.db, turnId, device);
    const [stored] = wellFormed ? await readHistory(host, { turnId }) : [];
    if (!stored) throw new HttpError(404, 'usage', 'There is no turn with this id.');
    return turnResultSchema.parse({ ...stored, reply: stored.reply || (unfinishedReplies.get(turnId) ?? '') });
  }

  return async (request: IncomingMessage, call: Call): Promise<{ status: number; body: unknown }> => {
    const { url, signal, device } = call;
    const { pathname, searchParams } = url;
    const name = pathname.slice('/api/'.length);
    if (name === 'turns') {
      allowOnly('POST', request);
      return { status: 202, body: await submit(request, call) };
    }
    if (name.startsWith('turns/')) {
      allowOnly('GET', request);
      const turnId = name.slice('turns/'.length);
      const soFar = await resultSoFar(turnId, device);
      const waits = searchParams.has('wait');
      return { status: 200, body: waits ? await usual['turn.wait']({ turnId }, signal) : soFar };
    }
    checkMethod(name, device);
    if (name === 'schema') {
      allowOnly('GET', request);
      return { status: 200, body: protocolSchema(host.protocol) };
    }
    if (!Object.hasOwn(host.protocol.methods.http, name))
      throw new HttpError(404, 'usage', 'There is no such method over HTTP. GET /api/schema lists them.');
    allowOnly('POST', request);
    if (name === 'turn.submit') return { status: 200, body: await submit(request, call) };
    const transport = { handlers: handlersAt(call), offered: host.protocol.methods.http, device };
    return { status: 200, body: await dispatch(transport, { method: name, params: await readJson(request), signal }) };
  };
}
