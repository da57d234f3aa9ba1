import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { packagePath } from '#runtime/package-path';

export const CODEX = packagePath('node_modules/@openai/codex/bin/codex.js');
/** Codex gives plain function tools to a model that it does not know, and one JavaScript tool to those that it does. */
export const STYLES = { functions: 'stand-in', javascript: 'gpt-6.1-sol' };

export type Move =
  | { shell: string; workdir?: string }
  | { patch: string }
  | { tool: string; input: object }
  | { image: string }
  | { messages: string[] }
  | { status: number }
  | { hang: true };

export interface CodexRequest {
  headers: IncomingHttpHeaders;
  body: { model: string; input: Item[]; reasoning?: { effort?: string }; store?: boolean };
  /** The whole body. */
  text: string;
  /** What this run's calls have returned so far. */
  outputs: string[];
  receivedAt: number;
}

interface Item {
  type?: string;
  output?: string | { text?: string }[];
}

export const result = (summary: string, more: object = {}): Move => ({
  messages: [JSON.stringify({ summary, done: true, data: [], ...more })],
});

function itemsOf(move: Exclude<Move, { status: number } | { hang: true }>, { body, outputs }: CodexRequest): object[] {
  if ('messages' in move) {
    return move.messages.map((text) => ({
      type: 'message',
      role: 'assistant',
      content: [{ type: 'output_text', text }],
    }));
  }
  const call_id = `call_${outputs.length}`;
  const patch = 'patch' in move && `*** Begin Patch\n${move.patch}\n*** End Patch`;
  const cmd = 'shell' in move ? move.shell : `apply_patch <<'EOF'\n${patch}\nEOF`;
  const workdir = 'shell' in move ? move.workdir : undefined;
  const [name, input] =
    'tool' in move
      ? [move.tool, move.input]
      : 'image' in move
        ? ['view_image', { path: move.image }]
        : ['exec_command', { cmd, workdir, yield_time_ms: 30_000 }];
  if (body.model !== STYLES.javascript) {
    const namespace = 'tool' in move ? 'mcp__sayso' : undefined;
    return [{ type: 'function_call', call_id, namespace, name, arguments: JSON.stringify(input) }];
  }
  const call = patch
    ? `apply_patch(${JSON.stringify(patch)})`
    : `${'tool' in move ? 'mcp__sayso__' : ''}${name}(${JSON.stringify(input)})`;
  const script = `// @exec: {"yield_time_ms": 120000}\ntext(JSON.stringify(await tools.${call}))`;
  return [{ type: 'custom_tool_call', call_id, name: 'exec', input: script }];
}

/** A loopback stand-in for the model behind the real Codex. */
export async function startCodexModel(script: (request: CodexRequest) => Move | Promise<Move>) {
  const server = createServer(async (incoming, response) => {
    const receivedAt = performance.now();
    if (incoming.method !== 'POST' || incoming.url !== '/v1/responses') return void response.writeHead(426).end();
    const body = (await json(incoming).catch(() => undefined)) as CodexRequest['body'] | undefined;
    if (!body) return void response.destroy();
    const outputs = body.input.flatMap(({ type, output = '' }) =>
      type?.endsWith('call_output') ? [Array.isArray(output) ? output.map(({ text }) => text).join('\n') : output] : [],
    );
    const request = { headers: incoming.headers, body, text: JSON.stringify(body), outputs, receivedAt };
    const move = await script(request);
    if ('hang' in move) return;
    if ('status' in move) {
      const error = { message: `Refused ${incoming.headers.authorization}` };
      return void response.writeHead(move.status).end(JSON.stringify({ error }));
    }
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
    const events = [
      { type: 'response.created', response: { id: 'response' } },
      ...itemsOf(move, request).map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id: 'response', usage } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
