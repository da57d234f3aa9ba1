import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { lookup } from 'mrmime';
import { HttpError } from './refusal.ts';

/** No part starts with a dot, so a path cannot leave the folder. */
const FILE_PATH = /^(\/[\w-][\w.-]*)+$/;
const MAX_CACHED_FILES = 500;
const FRAME_PATH = '/frame.html';

/**
 * A Store's panel runs in this page, with an origin of its own and no address that it may load. The page narrows
 * `script-src` to its own script's hash. `allow-forms` lets a submit event fire, and `form-action` stops the request.
 */
const FRAME_HEADERS = {
  'content-security-policy': [
    'sandbox allow-scripts allow-forms',
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; '),
  'permissions-policy': 'microphone=(), camera=(), geolocation=()',
  // For what a content security policy leaves open: WebRTC, and hints to resolve a name or to connect early.
  'connection-allowlist': '()',
  'x-dns-prefetch-control': 'off',
};

function contentSecurityPolicy(origin: string): string {
  // A policy cannot name an IPv6 address.
  const frames = origin.includes('[') ? "'self'" : origin + FRAME_PATH;
  return [
    "default-src 'self'",
    "img-src 'self' data:",
    // Older Safari does not count a WebSocket as 'self'.
    `connect-src 'self' ${origin.replace(/^http/, 'ws')}`,
    "object-src 'none'",
    // This is also what stops a panel from navigating its own frame to another site.
    `frame-src ${frames}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built panel. The files in `assets/` have a hash in their names, so a browser may keep them for good. */
export function createPanel(dir: string) {
  const compressed = new LRUCache<string, Promise<Buffer>, string>({
    max: MAX_CACHED_FILES,
    memoMethod: (_version, _stale, { context: file }) => readFile(file).then(promisify(gzip)),
  });

  return async (request: IncomingMessage, response: ServerResponse, { pathname, origin }: URL): Promise<void> => {
    const path = pathname === '/' ? '/index.html' : pathname;
    const file = join(dir, path);
    const found = FILE_PATH.test(path) ? await stat(file).catch(() => undefined) : undefined;
    if (!found?.isFile()) {
      const message = pathname === '/' ? 'The panel is not built. Run `npm run build`.' : 'There is no such page.';
      throw new HttpError(404, 'usage', message);
    }

    const etag = `W/"${found.size}-${found.mtimeMs}"`;
    const type = lookup(file) ?? 'application/octet-stream';
    const headers = {
      etag,
      vary: 'accept-encoding',
      'cache-control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      'content-security-policy': contentSecurityPolicy(origin),
      'permissions-policy': 'microphone=(self), camera=(), geolocation=()',
      ...(path.toLowerCase() === FRAME_PATH && FRAME_HEADERS),
    };
    if (request.headers['if-none-match'] === etag) return void response.writeHead(304, headers).end();

    const zipped =
      /^text\/|json|xml/.test(type) &&
      /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/.test(request.headers['accept-encoding'] ?? '');
    const body = await (zipped ? compressed.memo(etag + file, { context: file }) : readFile(file));
    response.writeHead(200, {
      ...headers,
      'content-length': body.length,
      ...(zipped && { 'content-encoding': 'gzip' }),
    });
    response.end(body);
  };
}
