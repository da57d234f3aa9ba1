import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ErrorCode, type Failure, Forbidden, SaysoError } from '#protocol/index';

const STATUS_OF: Record<ErrorCode, number> = {
  usage: 400,
  audio: 400,
  refused: 409,
  cancelled: 409,
  busy: 429,
  internal: 500,
  model: 502,
  database: 503,
};

/** A refusal with a more exact status than its code gives. */
export class HttpError extends SaysoError {
  constructor(
    readonly status: number,
    code: ErrorCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(code, message);
  }
}

export function statusOf(cause: unknown, { code }: Failure): number {
  if (cause instanceof Forbidden) return 403;
  return cause instanceof HttpError ? cause.status : STATUS_OF[code];
}

export function allowOnly(allow: 'GET' | 'POST', { method }: IncomingMessage): void {
  if (method === allow || (method === 'HEAD' && allow === 'GET')) return;
  throw new HttpError(405, 'usage', `Use ${allow} here.`, { allow });
}

/** Answers a request for a WebSocket with the reason that it gets none. */
export function refuseUpgrade(socket: Duplex, error: Failure, status = STATUS_OF[error.code]): void {
  const body = JSON.stringify({ error });
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\ncontent-type: application/json`;
  socket.end(`${head}\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () => socket.destroy());
}
