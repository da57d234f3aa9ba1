import { decodeSpeechFrame, type SpeechFrame } from '#protocol/audio-frames';
import { REVOKED_CODE } from '#protocol/device-token';
import {
  type HostEvent,
  type LiveEvent,
  type MethodName,
  messageOf,
  type Params,
  type Progress,
  type Result,
  SaysoError,
  usageError,
} from '#protocol/index';
import { MAX_MESSAGE_BYTES } from '#protocol/transport';
import type { ClientMessage, HostMessage } from '#protocol/wire';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** Two seconds of microphone. Audio that is later than this is dropped, since it is no longer live. */
const MAX_UNSENT_AUDIO_BYTES = 64_000;
/** These are sent again after a reconnection. Any other call in flight fails, because it may have been carried out. */
const REPEATABLE = /^turn\.|\.(list|all|turns|read|route|status|show|search|query|get)$/;

export type Socket = Pick<
  WebSocket,
  'send' | 'close' | 'binaryType' | 'bufferedAmount' | 'onmessage' | 'onclose' | 'onerror'
>;

/**
 * Opens a socket to `/ws` with this query, and hands it to `use` before it can have received a message.
 * A `SaysoError` other than `busy` is final; after any other failure the client tries again.
 */
export type Connect = (query: string, use: (socket: Socket) => void) => Promise<void>;

export type ConnectionState =
  /** `resumed` is false when events may have been missed, so that anything shown has to be fetched again. */
  | { state: 'open'; resumed: boolean; talkOnly?: true }
  | { state: 'reconnecting' }
  | { state: 'closed'; error: SaysoError };

interface Notices {
  event: HostEvent;
  live: LiveEvent;
  speech: SpeechFrame;
  progress: Progress;
  connection: ConnectionState;
}

export interface Client {
  call<Name extends MethodName>(method: Name, params: Params<Name>, signal?: AbortSignal): Promise<Result<Name>>;
  /** Returns a function that removes the listener. */
  on<Kind extends keyof Notices>(kind: Kind, listener: (notice: Notices[Kind]) => void): () => void;
  /** Sends microphone samples. False if the connection is down or too far behind to take them. */
  sendAudio(samples: Int16Array): boolean;
  close(): void;
}

interface Pending {
  method: string;
  message: string;
  sent: boolean;
  /** Set on a request. */
  turnId?: string;
  /** Set once the request has been cancelled. It sends the cancellation. */
  afterwards?(): void;
  resolve(result: never): void;
  reject(error: unknown): void;
}

const withdrawn = ({ sent }: Pending): SaysoError =>
  new SaysoError(
    'cancelled',
    sent
      ? 'It was stopped while the connection was down. Sayso may have begun it before that.'
      : 'It was stopped before it reached Sayso.',
  );

/** A client that reconnects, up to `retries` times in a row, and resumes the event stream where it left off. */
export function createClient({ connect, retries = Infinity }: { connect: Connect; retries?: number }): Client {
  const listeners = new Set<{ kind: keyof Notices; listener(notice: never): void }>();
  const pending = new Map<number, Pending>();
  let socket: Socket | undefined;
  let welcomed = false;
  let closed: SaysoError | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let cursor: string | undefined;
  let failures = 0;
  let lastId = 0;

  function notify<Kind extends keyof Notices>(kind: Kind, notice: Notices[Kind]): void {
    for (const entry of [...listeners]) if (entry.kind === kind) entry.listener(notice as never);
  }

  function settle(id: number): Pending | undefined {
    const call = pending.get(id);
    pending.delete(id);
    call?.afterwards?.();
    return call;
  }

  function send(call: Pending): void {
    call.sent = true;
    socket?.send(call.message);
  }

  /**
   * A cancellation must not overtake its request, and a request that waits for the connection must not run once it is back.
   * The host is told in either case, since it may have the request already.
   */
  function cancelInOrder(turnId: string, sendCancellation: () => void): void {
    const [id, request] = [...pending].find(([, call]) => call.turnId === turnId) ?? [];
    if (id === undefined || !request) {
      sendCancellation();
      return;
    }
    const earlier = request.afterwards;
    request.afterwards = () => {
      earlier?.();
      sendCancellation();
    };
    if (!welcomed) settle(id)?.reject(withdrawn(request));
  }

  function receive(message: HostMessage): void {
    if ('welcome' in message) {
      [welcomed, failures] = [true, 0];
      if (!message.welcome.resumed) cursor = message.welcome.cursor;
      pending.forEach(send);
      const { cursor: _cursor, ...opened } = message.welcome;
      notify('connection', { state: 'open', ...opened });
    } else if ('event' in message) {
      cursor = message.cursor;
      notify('event', message.event);
    } else if ('live' in message) notify('live', message.live);
    else if ('progress' in message) notify('progress', message.progress);
    else if ('error' in message)
      settle(message.id ?? 0)?.reject(new SaysoError(message.error.code, message.error.message));
    else settle(message.id)?.resolve(message.result as never);
  }

  function end(error: SaysoError): void {
    if (closed) return;
    closed = error;
    clearTimeout(retry);
    socket?.close();
    for (const id of [...pending.keys()]) settle(id)?.reject(error);
    notify('connection', { state: 'closed', error });
  }

  function dropped(cause: unknown): void {
    if (closed) return;
    [socket, welcomed] = [undefined, false];
    const what = cursor ? 'The connection to Sayso was lost' : 'Sayso could not be reached';
    const error = new SaysoError('busy', `${what} (${messageOf(cause)}).`);
    if (cause instanceof SaysoError && cause.code !== 'busy') end(cause);
    else if (failures >= retries) end(cause instanceof SaysoError ? cause : error);
    else {
      for (const [id, call] of pending) {
        if (call.afterwards) settle(id)?.reject(withdrawn(call));
        else if (call.sent && !REPEATABLE.test(call.method)) settle(id)?.reject(error);
      }
      retry = setTimeout(open, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++));
      notify('connection', { state: 'reconnecting' });
    }
  }

  function open(): void {
    const timeZone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
    connect(`?timeZone=${timeZone}${cursor ? `&after=${cursor}` : ''}`, (opened) => {
      if (closed) return opened.close();
      socket = opened;
      opened.binaryType = 'arraybuffer';
      opened.onerror = () => {};
      opened.onclose = ({ code, reason }) =>
        dropped(code === REVOKED_CODE ? new SaysoError('refused', reason) : reason || 'the host closed it');
      opened.onmessage = ({ data }) =>
        typeof data === 'string' ? receive(JSON.parse(data)) : notify('speech', decodeSpeechFrame(data));
    }).catch(dropped);
  }
  open();

  return {
    call(method, given, signal) {
      const id = ++lastId;
      // The id is what makes it safe to send the request again.
      const params = method === 'turn.submit' ? { turnId: crypto.randomUUID(), ...given } : given;
      const message = JSON.stringify({ id, method, params } satisfies ClientMessage);
      const abort = (): void => {
        if (welcomed) socket?.send(JSON.stringify({ id, abort: true } satisfies ClientMessage));
        settle(id)?.reject(signal?.reason);
      };
      return new Promise<never>((resolve, reject) => {
        signal?.throwIfAborted();
        if (closed) throw closed;
        if (new Blob([message]).size > MAX_MESSAGE_BYTES) throw usageError('A message holds at most 1 MB.');
        const { turnId } = Object(params);
        const call = { method, message, sent: false, resolve, reject, ...(method === 'turn.submit' && { turnId }) };
        const sendIfOpen = (): void => void (welcomed && pending.has(id) && send(call));
        pending.set(id, call);
        if (method === 'turn.cancel') cancelInOrder(turnId, sendIfOpen);
        else sendIfOpen();
        signal?.addEventListener('abort', abort);
      }).finally(() => signal?.removeEventListener('abort', abort));
    },
    on(kind, listener) {
      const entry = { kind, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    sendAudio(samples) {
      if (!welcomed || !socket || socket.bufferedAmount > MAX_UNSENT_AUDIO_BYTES) return false;
      socket.send(samples as Int16Array<ArrayBuffer>);
      return true;
    },
    close: () => end(new SaysoError('cancelled', 'The connection was closed.')),
  };
}
