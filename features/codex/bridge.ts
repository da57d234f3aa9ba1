import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';

/** An attempt's tools. `call` also gets the calls of unlisted tools, so that the gate refuses them with a receipt. */
export interface OfferedTools {
  list: { name: string; description: string; inputSchema: object }[];
  call(name: string, input: unknown): Promise<{ text: string; isError: boolean }>;
}

const MAX_REQUEST_BYTES = 16_000_000;
const PROTOCOL_VERSION = '2025-06-18';
const METHOD_NOT_FOUND = { code: -32601, message: 'Method not found' };

const messageSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string(),
  params: z.object({ name: z.string().optional(), arguments: z.unknown().optional() }).default({}),
});

async function resultOf(
  tools: OfferedTools,
  { method, params }: z.infer<typeof messageSchema>,
): Promise<object | undefined> {
  if (method === 'initialize') {
    return {
      protocolVersion: PROTOCOL_VERSION,
      capabilities: { tools: {} },
      serverInfo: { name: 'sayso', version: '1' },
    };
  }
  if (method === 'ping') return {};
  if (method === 'tools/list') return { tools: tools.list };
  if (method !== 'tools/call') return undefined;
  const { text, isError } = await tools.call(params.name ?? '', params.arguments ?? {});
  return { content: [{ type: 'text', text }], isError };
}

/** An MCP server on loopback for one attempt. Its port and its token are gone once it closes. */
export async function openBridge(tools: OfferedTools) {
  const token = randomBytes(32).toString('base64url');
  const expected = Buffer.from(`Bearer ${token}`);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const given = Buffer.from(request.headers.authorization ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return response.writeHead(401).end();
    if (request.method !== 'POST') return response.writeHead(405).end();
    if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) return response.writeHead(413).end();
    const { data: message } = messageSchema.safeParse(await json(request).catch(() => undefined));
    if (!message) return response.writeHead(400).end();
    if (message.id === undefined) return response.writeHead(202).end();
    const result = await resultOf(tools, message);
    const reply = { jsonrpc: '2.0', id: message.id, ...(result ? { result } : { error: METHOD_NOT_FOUND }) };
    return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  }

  const server = createServer((request, response) => serve(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    token,
    close: () => server.close().closeAllConnections(),
  };
}
