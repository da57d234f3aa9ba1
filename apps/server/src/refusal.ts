import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ErrorCode, Failure } from '#protocol/errors';

export const STATUS_OF: Record<ErrorCode, number> = {
  usage: 400,
  audio: 400,
  refused: 409,
  cancelled: 409,
  busy: 429,
  internal: 500,
  model: 502,
  database: 503,
};

/** Answers a request for a WebSocket with the reason that it gets none. */
export function refuseUpgrade(socket: Duplex, error: Failure, status = STATUS_OF[error.code]): void {
  const body = JSON.stringify({ error });
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\ncontent-type: application/json`;
  socket.end(`${head}\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () => socket.destroy());
}
