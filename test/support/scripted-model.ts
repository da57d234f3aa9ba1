import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, chatWire, responsesWire } from './scripted-wire.ts';

export type ScriptedApi = 'chat' | 'responses';

export interface ScriptedRequest {
  api: ScriptedApi;
  body: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  /** `performance.now()` when the request's headers arrived. */
  receivedAt: number;
  system: string;
  /** Everything but the system text. A tool result has the role `tool`. */
  messages: { role: string; text: string }[];
  lastUser: string;
  tools: string[];
  /** Since the last user message. */
  toolResults: string[];
  /** Becomes true if the client leaves before the reply ends. */
  aborted: boolean;
}

export type ScriptedReply =
  | string
  | { text?: string; chunks?: string[]; toolCalls?: { name: string; arguments: unknown; id?: string }[] }
  | { status: number; message?: string }
  | { hang: true };

export type Script = (request: ScriptedRequest, index: number) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedOptions {
  firstTokenMs?: number | ((request: ScriptedRequest) => number);
  /** A token is one of `chunks`, one word of `text`, or four characters of a tool call. */
  tokensPerSecond?: number;
  /** The others get a 404. */
  apis?: ScriptedApi[];
  apiKey?: string;
  /** What a GET of each path answers. By default the server lists two models that read 8,192 tokens. */
  pages?: Record<string, object>;
}

export interface ScriptedModel {
  url: string;
  /** The requests that reached the script. */
  requests: ScriptedRequest[];
  close(): Promise<void>;
}

const API_BY_PATH: Record<string, ScriptedApi> = { '/v1/chat/completions': 'chat', '/v1/responses': 'responses' };
const PAGES = { '/v1/models': { data: ['scripted', 'm'].map((id) => ({ id, max_model_len: 8192 })) } };
const WIRES = { chat: chatWire, responses: responsesWire };

/** A loopback stand-in for an OpenAI-compatible server. A script that throws gives an HTTP 500. */
export async function startScriptedModel(script: Script, options: ScriptedOptions = {}): Promise<ScriptedModel> {
  const { firstTokenMs = 0, tokensPerSecond = Infinity, apis = ['chat', 'responses'], apiKey } = options;
  const pages: Record<string, object> = options.pages ?? PAGES;
  const requests: ScriptedRequest[] = [];

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const receivedAt = performance.now();
    const { headers } = incoming;
    const api = API_BY_PATH[incoming.url ?? ''];
    if (apiKey && headers.authorization !== `Bearer ${apiKey}`) {
      return refuse(response, 401, `Incorrect API key provided: ${headers.authorization}`);
    }
    const page = pages[incoming.url?.split('?')[0] ?? ''];
    if (page) return send(response, 200, page);
    if (!api || !apis.includes(api)) return refuse(response, 404, 'Not found');
    const body = (await json(incoming)) as Record<string, unknown>;
    const request = { api, body, headers, receivedAt, aborted: false, ...summarise(api, body) };
    response.on('close', () => {
      request.aborted = !response.writableEnded;
    });
    const index = requests.push(request) - 1;
    const scripted = await script(request, index);
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    if ('hang' in reply) return;
    if ('status' in reply) return refuse(response, reply.status, reply.message ?? 'Scripted failure');

    const answer: Answer = {
      id: String(index),
      chunks: reply.chunks ?? reply.text?.match(/\s*\S+|\s+/g) ?? [],
      calls: (reply.toolCalls ?? []).map((call, position) => ({
        id: call.id ?? `call_${index}_${position}`,
        name: call.name,
        arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
      })),
      inputTokens: Math.ceil(JSON.stringify(body).length / 4),
    };
    const firstAt = receivedAt + (typeof firstTokenMs === 'number' ? firstTokenMs : firstTokenMs(request));
    const callTokens = answer.calls.reduce((sum, call) => sum + Math.ceil((call.name + call.arguments).length / 4), 0);
    const tokenDue = async (position: number): Promise<void> => {
      const waitMs = firstAt + (position * 1000) / tokensPerSecond - performance.now();
      if (waitMs > 0) await sleep(waitMs);
    };
    if (!body.stream) {
      await tokenDue(answer.chunks.length + callTokens);
      return send(response, 200, WIRES[api].whole(answer));
    }
    const { before, tokens, after } = WIRES[api].events(answer);
    const emit = (event: object): boolean => response.write(`data: ${JSON.stringify(event)}\n\n`);
    await tokenDue(0);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    before.forEach(emit);
    for (const [position, event] of tokens.entries()) {
      await tokenDue(position);
      if (request.aborted) return;
      emit(event);
    }
    if (callTokens > 0) await tokenDue(tokens.length + callTokens - 1);
    after.forEach(emit);
    response.end(api === 'chat' ? 'data: [DONE]\n\n' : '');
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, (incoming, response) => {
    serve(incoming, response).catch((error) => refuse(response, 500, String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

function summarise(
  api: ScriptedApi,
  body: Record<string, unknown>,
): Pick<ScriptedRequest, 'system' | 'messages' | 'lastUser' | 'tools' | 'toolResults'> {
  const all = WIRES[api].messages(body);
  const isSystem = ({ role }: { role: string }): boolean => role === 'system' || role === 'developer';
  const messages = all.filter((message) => !isSystem(message));
  const lastUser = messages.findLastIndex(({ role }) => role === 'user');
  const tools = (body.tools ?? []) as { name?: string; function?: { name: string } }[];
  return {
    system: all.flatMap((message) => (isSystem(message) ? message.text : [])).join('\n\n'),
    messages,
    lastUser: messages[lastUser]?.text ?? '',
    tools: tools.flatMap((tool) => tool.function?.name ?? tool.name ?? []),
    toolResults: messages.slice(lastUser + 1).flatMap(({ role, text }) => (role === 'tool' ? text : [])),
  };
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function refuse(response: ServerResponse, status: number, message: string): void {
  send(response, status, { error: { message } });
}
