import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_MESSAGE_BYTES, SaysoError } from '#protocol/index';
import { parseJson } from './dispatch.ts';
import { HttpError } from './refusal.ts';

export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const wentAway = (): void => reject(new SaysoError('cancelled', 'The client went away.'));
    if (request.destroyed) return wentAway();
    let bytes = 0;
    const tooLarge = (): void => reject(new HttpError(413, 'usage', `A body holds at most ${maxBytes} bytes.`));
    if (Number(request.headers['content-length']) > maxBytes) return tooLarge();
    // The excess is read and dropped, because a client that is cut off while sending never sees the answer.
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) tooLarge();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', wentAway);
  });
}

/** A request's JSON body. No body counts as `{}`. */
export async function readJson(request: IncomingMessage, maxBytes = MAX_MESSAGE_BYTES): Promise<unknown> {
  return parseJson(new TextDecoder().decode(await readBody(request, maxBytes)) || '{}');
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}
