import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { auth } from '@ai-sdk/mcp';
import { untilAborted } from '#runtime/promises';
import { type Credentials, oauthProvider } from './credentials.ts';
import type { Remote } from './entry.ts';
import { openSession } from './session.ts';

const CONTACT_MS = 30_000;

interface Login {
  /** For the user's browser. */
  url: string;
  done: Promise<Credentials>;
}

/** Begins an OAuth login that returns to a loopback port. Undefined when the server asks for none. */
export async function beginLogin({ link, signal }: { link: Remote; signal: AbortSignal }): Promise<Login | undefined> {
  const listener = createServer().listen(link.oauth.port ?? 0, '127.0.0.1');
  await once(listener, 'listening');
  const redirectUrl = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/callback`;
  const credentials: Credentials = { url: link.url, redirectUrl };
  const state = randomUUID();
  let url: URL | undefined;
  const authProvider = oauthProvider({
    link,
    credentials,
    state,
    onTokens() {},
    onAuthorize(to) {
      // Clients open it, so it must be nothing but a web page.
      if (!/^https?:$/.test(to.protocol)) throw new Error('Its login page is not a web address.');
      url = to;
    },
  });

  try {
    // The server's refusal of this request says where to log in.
    const contact = AbortSignal.timeout(CONTACT_MS);
    const session = await openSession({
      link,
      base: '.',
      authProvider,
      signal: contact,
      hide: String,
      onToolsChanged() {},
      onLost() {},
    });
    await session.listTools(contact).finally(session.close);
  } catch (error) {
    if (!url) throw error;
  } finally {
    if (!url) listener.close();
  }
  if (!url) return undefined;

  async function exchange(query: URLSearchParams): Promise<Credentials> {
    const authorizationCode = query.get('code');
    if (!authorizationCode) throw new Error(`The login was turned down (${query.get('error') ?? 'no reason given'}).`);
    await auth(authProvider, { serverUrl: link.url, authorizationCode, callbackIssuer: query.get('iss') ?? undefined });
    return credentials;
  }

  const answered = new Promise<Credentials>((resolve) => {
    let exchanged: Promise<Credentials> | undefined;
    listener.on('request', async (request, response) => {
      const say = (status: number, text: string): unknown =>
        response.writeHead(status, { 'content-type': 'text/plain', connection: 'close' }).end(text);
      const query = URL.parse(request.url ?? '', redirectUrl)?.searchParams;
      if (query?.get('state') !== state) return void say(400, 'This is not the login that Sayso is waiting for.');
      exchanged ??= exchange(query);
      await exchanged.then(
        () => say(200, 'Sayso is logged in. You can close this tab.'),
        () => say(400, 'The login failed. Sayso shows why.'),
      );
      resolve(exchanged);
    });
  });
  return { url: url.href, done: untilAborted(answered, signal).finally(() => listener.close()) };
}
