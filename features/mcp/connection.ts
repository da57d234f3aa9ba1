import type { CallToolResult } from '@ai-sdk/mcp';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse, tryOr, usageError } from '#protocol/index';
import { hideSecrets } from '#runtime/hide-secrets';
import { createQueue, deferred, untilAborted } from '#runtime/promises';
import { sha256 } from '#runtime/sha256';
import { oauthProvider, secretsIn } from './credentials.ts';
import type { Program, Remote } from './entry.ts';
import { causeOf, neverRan, wantsLogin } from './failures.ts';
import type { McpServer } from './protocol.ts';
import { recordFile } from './records.ts';
import { say } from './say.ts';
import { secretsOf } from './secrets.ts';
import type { Definition, Session } from './session.ts';

/** How long after its start a server that was never seen before may hold up a turn. */
const FIRST_CHANCE_MS = 5000;
/** A launcher such as npx may have to download the server. */
const CONNECT_MS = 120_000;
const LIST_MS = 20_000;
/** Finds a remote server that went away, and changes that a server did not announce. */
const RELIST_MS = 60_000;
const RETRY_MS = { first: 500, most: 120_000 };
const LOGIN_MS = 600_000;
const MAX_ERROR_CHARACTERS = 300;

interface Call {
  name: string;
  input: Record<string, unknown>;
  /** The call was allowed because of the tool's read-only mark, which must still stand. */
  asRead: boolean;
  signal: AbortSignal;
  /** Of a refusal. The default is English. */
  language?: string;
}

/** A server that is kept connected. */
export interface Connection {
  status(): Pick<McpServer, 'state' | 'error'>;
  /** As last seen, by this process or an earlier one. The same array until they change. */
  definitions(): Definition[] | undefined;
  /** Defined only during the short first chance of a new server, and resolves when that is over. */
  firstChance(): Promise<void> | undefined;
  /** Resolves when the attempt to connect that is under way has ended. */
  settled(): Promise<unknown>;
  /** Sends a call at most once. Throws `refused` if it is known not to have run. */
  call(call: Call): Promise<CallToolResult>;
  /** The address to open, or null if the server needs no login. */
  login(): Promise<string | null>;
  hide(text: string): string;
  close(): Promise<void>;
}

export function keepConnected(options: {
  home: string;
  name: string;
  link: Program | Remote;
  onChange(): void;
  /** Awaited before each attempt to connect, which fails if this does. */
  beforeConnecting?(): Promise<void>;
}): Connection {
  const { home, name, link, onChange } = options;
  const [toolsFile, loginFile] = [recordFile(home, name, 'tools'), recordFile(home, name, 'login')];
  const digest = sha256(JSON.stringify(link));
  const remembered = toolsFile.read();
  const isNew = remembered?.digest !== digest;
  const secrets = new Set(secretsOf(link));
  const hide = (text: string): string => hideSecrets(text, secrets);
  const explain = (error: unknown): string => hide(causeOf(error)).replace(/\s+/g, ' ').slice(0, MAX_ERROR_CHARACTERS);

  let definitions = (isNew ? undefined : remembered.definitions) ?? undefined;
  let status: ReturnType<Connection['status']> = { state: 'connecting', error: null };
  let session: Session | undefined;
  let opening: { done: Promise<void>; controller: AbortController } | undefined;
  let loggingIn: AbortController | undefined;
  let next: NodeJS.Timeout | undefined;
  let retryMs = RETRY_MS.first;
  let queuedListing: Promise<void> | undefined;
  let callsInFlight = 0;
  let closed = false;
  const inOrder = createQueue();

  let chance = isNew ? deferred() : undefined;
  const chanceTimer = setTimeout(endChance, FIRST_CHANCE_MS).unref();
  function endChance(): void {
    if (chance && !definitions && !closed) remember(null);
    chance?.resolve();
    chance = undefined;
  }

  function remember(listed: Definition[] | null): void {
    // A failure is ignored, because the file only spares the next process a wait.
    tryOr(() => toolsFile.write({ digest, definitions: listed }));
  }

  function report(state: McpServer['state'], error: string | null = null): void {
    if (closed || (state === status.state && error === status.error)) return;
    status = { state, error };
    onChange();
  }

  function later(work: () => unknown, ms: number): void {
    clearTimeout(next);
    if (!closed) next = setTimeout(work, ms).unref();
  }

  function authProvider() {
    const credentials = loginFile.read();
    if (link.type === 'stdio' || credentials?.url !== link.url || !credentials.tokens) return undefined;
    const noteSecrets = (): void => secretsIn(credentials).forEach(secrets.add, secrets);
    noteSecrets();
    return oauthProvider({
      link,
      credentials,
      onTokens() {
        noteSecrets();
        if (!closed) loginFile.write(credentials);
      },
    });
  }

  async function disconnect(): Promise<void> {
    const old = session;
    session = undefined;
    await old?.close();
  }

  function fail(error: unknown): void {
    void disconnect();
    const hasKey = link.type !== 'stdio' && Object.keys(link.headers).some((header) => /^authorization$/i.test(header));
    if (!wantsLogin(error)) report('failed', explain(error));
    else if (hasKey) report('failed', 'It turned down the key in its Authorization header.');
    else report('needs-login', 'It needs a login, which the MCP servers page starts.');
    later(open, retryMs);
    retryMs = Math.min(retryMs * 2, RETRY_MS.most);
  }

  async function list(from: Session): Promise<void> {
    const listed = await from.listTools(AbortSignal.timeout(LIST_MS));
    if (from !== session) return;
    // Secrets are hidden only in prose, because names are sent back to the server.
    const text = JSON.stringify(listed, (key, value) =>
      /^(description|title|default)$/.test(key) && typeof value === 'string' ? hide(value) : value,
    );
    if (text === JSON.stringify(definitions)) return;
    definitions = JSON.parse(text) as Definition[];
    remember(definitions);
    onChange();
  }

  /** One listing at a time, and one more for all who asked meanwhile, so that the newest answer is the last. */
  function relist(): Promise<void> {
    queuedListing ??= inOrder(async () => {
      queuedListing = undefined;

      const current = session;
      await (current && list(current))?.catch((error: unknown) => {
        // A server that is busy with a call may not answer, and the call must not be cut off for that.
        if (current === session && callsInFlight === 0) fail(error);
      });
    });
    return queuedListing;
  }

  function checkLater(): void {
    later(() => {
      retryMs = RETRY_MS.first;
      checkLater();
      void relist();
    }, RELIST_MS);
  }

  async function attempt(controller: AbortController): Promise<void> {
    const timer = setTimeout(() => controller.abort(), CONNECT_MS).unref();
    try {
      await options.beforeConnecting?.();
      const { openSession } = await import('./session.ts');
      const opened: Session = await openSession({
        link,
        base: home,
        authProvider: authProvider(),
        signal: controller.signal,
        hide,
        onToolsChanged: () => void Promise.resolve(opening?.done).then(relist),
        onLost: (error) => opened === session && fail(error),
      });
      if (closed) return await opened.close();
      session = opened;
      await list(opened);
      if (opened !== session) return;
      report('connected');
      checkLater();
    } catch (error) {
      fail(controller.signal.aborted ? new Error('It did not answer.') : error);
    } finally {
      clearTimeout(timer);
      endChance();
    }
  }

  function open(): Promise<void> | undefined {
    if (opening || session || closed) return opening?.done;
    const controller = new AbortController();
    opening = { controller, done: attempt(controller).finally(() => (opening = undefined)) };
    return opening.done;
  }
  open();

  async function sessionFor({ name: tool, asRead, signal, language = DEFAULT_LANGUAGE }: Call): Promise<Session> {
    // A remote server may have restarted or expired the token. Finding out now spares the call, which is not resent.
    const reach = (link.type === 'stdio' ? Promise.resolve() : relist()).then(open);
    await untilAborted(reach, signal).catch(() => {});
    if (!session || signal.aborted)
      refuse(`${say(language, 'unreachable', { server: name })} ${status.error ?? say(language, 'silent')}`);
    const current = definitions?.find((definition) => definition.name === tool);
    if (!current) refuse(say(language, 'tool_gone', { server: name }));
    if (asRead && !current.annotations?.readOnlyHint) refuse(say(language, 'not_read_only', { server: name }));
    return session;
  }

  return {
    status: () => (loggingIn ? { state: 'logging-in', error: null } : status),
    definitions: () => definitions,
    firstChance: () => chance?.promise,
    settled: async () => opening?.done,
    hide,
    async call(call) {
      const current = await sessionFor(call);
      callsInFlight++;
      return current
        .call(call)
        .finally(() => callsInFlight--)
        .catch((error: unknown) => {
          if (neverRan(error)) refuse(`${name} turned the call down: "${explain(error)}"`);
          throw new Error(explain(error).replace(/\.$/, ''));
        });
    },
    async login() {
      if (link.type === 'stdio') throw usageError(`${name} is a program, so it has no login. Give it keys in "env".`);
      loggingIn?.abort();
      const controller = new AbortController();
      loggingIn = controller;
      const timer = setTimeout(
        () => controller.abort(new Error('The login was not finished in time.')),
        LOGIN_MS,
      ).unref();
      function end(error?: unknown): void {
        clearTimeout(timer);
        if (loggingIn !== controller) return;
        loggingIn = undefined;
        if (error) status = { state: session ? 'connected' : 'needs-login', error: explain(error) };
        onChange();
      }
      const { beginLogin } = await import('./login.ts');
      const login = await beginLogin({ link, signal: controller.signal }).catch((error: unknown) => {
        end(error);
        refuse(`The login to ${name} could not begin. ${explain(error)}`);
      });
      if (!login) end();
      else onChange();
      login?.done
        .then(async (credentials) => {
          await opening?.done;
          if (closed) return;
          loginFile.write(credentials);
          await Promise.all([disconnect(), open()]);
        })
        .then(() => end(), end);
      return login?.url ?? null;
    },
    async close() {
      closed = true;
      clearTimeout(next);
      clearTimeout(chanceTimer);
      endChance();
      loggingIn?.abort();
      opening?.controller.abort();
      await disconnect();
    },
  };
}
