import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished, vi } from 'vitest';

export interface TestHub {
  /** By `owner/name/path`. Any other file is refused. */
  files: Record<string, Buffer>;
  /** The Range header of each download. */
  downloads: (string | undefined)[];
  /** The branch or commit that each file was asked for by. */
  revisions: Record<string, string | undefined>;
  ignoreRange: boolean;
  /** Sends a request for any other file on to the usual hub, for a host that needs real models too. */
  passesOn?: boolean;
  /** Replaces the sending of a body, for faults. */
  send?: (body: Buffer, response: ServerResponse) => void;
  close(): Promise<void>;
}

/** A loopback model hub, which HF_ENDPOINT names until the test ends. Like the real one, it redirects to the bytes. */
export async function startHub(files: Record<string, Buffer>): Promise<TestHub> {
  const usual = process.env.HF_ENDPOINT || 'https://huggingface.co';
  const server = createServer(({ url = '', headers: { range } }, response) => {
    const name = url.replace(/\/resolve\/\w+/, '').replace(/^\/(blob\/)?/, '');
    const file = hub.files[name];
    if (!file && hub.passesOn) return response.writeHead(307, { location: usual + url }).end();
    if (!file) return response.writeHead(403).end();
    if (!url.startsWith('/blob/')) {
      hub.revisions[name] = url.split('/')[4];
      const digest = createHash('sha256').update(file).digest('hex');
      return response.writeHead(302, { location: `/blob/${name}`, 'x-linked-etag': `"${digest}"` }).end();
    }
    hub.downloads.push(range);
    const start = range && !hub.ignoreRange ? Number(range.match(/\d+/)) : 0;
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': file.length - start });
    return hub.send ? hub.send(file.subarray(start), response) : response.end(file.subarray(start));
  });
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  const hub: TestHub = { files, downloads: [], revisions: {}, ignoreRange: false, close };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await close();
  });
  return hub;
}
