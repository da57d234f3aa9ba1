import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Host } from '#host/host';
import type { Caller } from '#host/live';
import { encodeSpeechFrame, MICROPHONE_HZ, type Overrides, SaysoError, usageError } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import type { MethodTable } from '#protocol/protocol';
import { clientMessageSchema } from '#protocol/wire';
import { dispatch, parseJson, reported, type SomeHandlers } from './dispatch.ts';
import { joinFeed } from './feed.ts';

const MAX_CALLS_IN_FLIGHT = 256;
const HEARTBEAT_MS = 15_000;

interface ConnectionOptions extends Caller {
  host: Host;
  overrides: Overrides;
  /** The TCP stream under the WebSocket. */
  stream: Duplex;
  /** The request's path and query. */
  url: string;
  /** The methods that this transport allows. */
  offered: MethodTable;
  handlers?: SomeHandlers;
  /** Called for each text message. It throws to refuse it. */
  limit?: () => void;
}

/** Speaks the protocol on one WebSocket, until it closes. */
export function serveConnection(socket: WebSocket, options: ConnectionOptions): void {
  const { host, overrides, offered, stream, url, device, view } = options;
  const inFlight = new Map<number, AbortController>();

  const send = joinFeed({ events: view?.events ?? host.events, socket, stream, url, talkOnly: view && true });
  const live = host.liveFor(
    overrides,
    {
      emit: (event) => send({ live: event }),
      sendSpeech: (frame) => new Promise((resolve) => socket.send(encodeSpeechFrame(frame), () => resolve())),
    },
    { device, view },
  );
  const handlers = { ...host.handlersFor(overrides, device), ...live.handlers, ...options.handlers };

  async function onText(text: string): Promise<void> {
    let id: number | null = null;
    try {
      const message = parseInput(clientMessageSchema, parseJson(text));
      id = message.id;
      if ('abort' in message) return inFlight.get(id)?.abort();
      options.limit?.();
      if (inFlight.has(id)) throw usageError(`A call with the id ${id} is in flight.`);
      if (inFlight.size >= MAX_CALLS_IN_FLIGHT)
        throw new SaysoError('busy', `${MAX_CALLS_IN_FLIGHT} calls are in flight.`);
      const controller = new AbortController();
      inFlight.set(id, controller);
      const call = { method: message.method, params: message.params, signal: controller.signal };
      send({
        id,
        result: await dispatch({ handlers, offered, device }, call).finally(() => inFlight.delete(message.id)),
      });
    } catch (error) {
      send({ id, error: reported(error) });
    }
  }

  function onAudio(bytes: Buffer): void {
    if (bytes.length % 2 !== 0 || bytes.length > 2 * MICROPHONE_HZ) {
      send({ id: null, error: { code: 'usage', message: 'Audio is 16-bit samples, at most a second in a message.' } });
      return;
    }
    const caughtUp = live.hear(new Int16Array(Uint8Array.from(bytes).buffer));
    if (!caughtUp) return;
    socket.pause();
    caughtUp.finally(() => socket.resume());
  }

  // A phone that leaves the network does not close its socket, so a missed pong ends it.
  let alive = true;
  const heartbeat = setInterval(() => {
    if (!alive && !socket.isPaused) socket.terminate();
    alive = false;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on('pong', () => {
    alive = true;
  });
  socket.on('message', (data: Buffer, isBinary) => {
    // A revoked client may ignore the closing handshake, and go on sending.
    if (socket.readyState !== socket.OPEN) return;
    if (isBinary) onAudio(data);
    else void onText(data.toString());
  });
  socket.on('error', () => {});
  socket.on('close', () => {
    clearInterval(heartbeat);
    live.close();
    for (const controller of inFlight.values()) controller.abort();
  });
}
