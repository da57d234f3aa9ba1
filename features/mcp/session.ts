import {
  createMCPClient,
  type ListToolsResult,
  type MCPClientConfig,
  MCPClientError,
  type MCPTransport,
  type OAuthClientProvider,
} from '@ai-sdk/mcp';
import { Agent } from 'undici';
import { untilAborted } from '#runtime/promises';
import type { Program, Remote } from './entry.ts';
import { wantsLogin } from './failures.ts';
import { stdioTransport } from './stdio.ts';

const MAX_TOOLS = 5000;
const MAX_TOOL_PAGES = 500;
const CLOSE_MS = 1000;

export type Definition = ListToolsResult['tools'][number];

/** One connection to a server. */
export type Session = Awaited<ReturnType<typeof openSession>>;

export interface SessionOptions {
  link: Program | Remote;
  /** The folder that a relative path starts from. */
  base: string;
  authProvider?: OAuthClientProvider;
  /** Ends the attempt to connect. */
  signal: AbortSignal;
  hide(text: string): string;
  onToolsChanged(): void;
  onLost(error: Error): void;
}

/** Node gives up on an answer after five minutes, and a tool may take longer. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
const patientFetch: typeof fetch = (url, init) => fetch(url, { ...init, dispatcher } as RequestInit);

function lastWords(stderr: string): string {
  const lines = stderr.split('\n').map((line) => line.trim());
  const telling = lines.findLast((line) => /^\S*(error|exception)\b|^fatal/i.test(line)) ?? lines.findLast(Boolean);
  return telling ? `: ${telling}` : '.';
}

async function connect(options: SessionOptions, protocolVersionDiscovery: boolean) {
  const { link, base, authProvider, signal, hide } = options;
  const stdio = link.type === 'stdio' ? stdioTransport(link, base) : undefined;
  const transport = stdio ?? { ...(link as Remote), authProvider, fetch: patientFetch };
  const config: MCPClientConfig = {
    transport,
    clientName: 'sayso',
    protocolVersionDiscovery,
    initializationOptions: { signal },
  };
  function death(): Error | undefined {
    const ending = stdio?.ending();
    return ending && new Error(`It ${ending.how}${lastWords(hide(ending.stderr))}`);
  }
  const client = await createMCPClient(config).catch((error: unknown) => Promise.reject(death() ?? error));
  return { client, death };
}

/** The SDK's client drops notifications and sends no cancellation, so both are done on its private transport. */
function tap(client: object, { onToolsChanged, onClose }: { onToolsChanged(): void; onClose(): void }) {
  const { transport } = client as unknown as { transport: MCPTransport };
  const { onmessage, onclose } = transport;
  const send = transport.send.bind(transport);
  const inFlight = new WeakMap<object, string | number>();
  transport.onmessage = (message) => {
    if ('method' in message && message.method === 'notifications/tools/list_changed') onToolsChanged();
    else onmessage?.(message);
  };
  transport.onclose = () => {
    onClose();
    onclose?.();
  };
  transport.send = (message, options) => {
    if ('method' in message && 'id' in message && message.method === 'tools/call') {
      inFlight.set(message.params?.arguments as object, message.id);
    }
    return send(message, options);
  };
  return function cancel(input: object): void {
    const requestId = inFlight.get(input);
    if (requestId === undefined) return;
    send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } }).catch(() => {});
  };
}

const statusOf = (error: unknown): number => (MCPClientError.isInstance(error) && error.statusCode) || 0;

/**
 * The `initialize` handshake comes first, because some servers exit on any other opening. One that turns it down is
 * tried with the newer discovery, and an address that takes no POST is tried with the older SSE transport.
 */
function negotiate(options: SessionOptions): ReturnType<typeof connect> {
  const { link } = options;
  return connect(options, false)
    .catch((error: unknown) => {
      const turnedDown = MCPClientError.isInstance(error) && (error.code !== undefined || error.statusCode === 400);
      return turnedDown ? connect(options, true) : Promise.reject(error);
    })
    .catch((error: unknown) => {
      if (link.type !== 'http' || ![400, 404, 405].includes(statusOf(error))) throw error;
      return connect({ ...options, link: { ...link, type: 'sse' } }, false).catch((overSse: unknown) =>
        Promise.reject(wantsLogin(overSse) ? overSse : error),
      );
    });
}

export async function openSession(options: SessionOptions) {
  const { client, death } = await negotiate(options);
  const cancel = tap(client, {
    onToolsChanged: options.onToolsChanged,
    onClose: () => options.onLost(death() ?? new Error('It closed the connection.')),
  });

  return {
    async listTools(signal: AbortSignal) {
      if (!client.initializeResult.capabilities.tools) return [];
      const tools = new Map<string, Definition>();
      let cursor: string | undefined;
      for (let page = 0; page < MAX_TOOL_PAGES && tools.size <= MAX_TOOLS; page++) {
        const listed = await client.listTools({ params: cursor ? { cursor } : undefined, options: { signal } });
        for (const tool of listed.tools) tools.set(tool.name, tool);
        cursor = listed.nextCursor;
        if (!cursor && tools.size <= MAX_TOOLS) return [...tools.values()];
      }
      throw new Error(`It lists more than ${MAX_TOOLS} tools, or never ends its list.`);
    },
    call({ name, input, signal }: { name: string; input: Record<string, unknown>; signal: AbortSignal }) {
      const own = { ...input };
      return client.callTool({ name, arguments: own, options: { signal } }).catch((error: unknown) => {
        if (signal.aborted) cancel(own);
        throw death() ?? error;
      });
    },
    close: () => untilAborted(client.close(), AbortSignal.timeout(CLOSE_MS)).catch(() => {}),
  };
}
