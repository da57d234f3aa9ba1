import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { MIMEType } from 'node:util';
import { Agent, buildConnector, fetch } from 'undici';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse, SaysoError } from '#protocol/index';
import { mayConnect } from './addresses.ts';
import { say } from './replies.ts';
import { type Caller, readBody } from './service.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = { accept: 'text/html,text/plain;q=0.9,*/*;q=0.1', 'user-agent': 'Mozilla/5.0 (compatible; Sayso)' };

/** The check is part of connecting, so a name cannot resolve to one address for it and to another for the request. */
export function guardedAgent(listed?: string, language = DEFAULT_LANGUAGE): Agent {
  return new Agent({
    connect(options, callback) {
      const host = options.hostname.replace(/^\[|\]$/g, '');
      const port = Number(options.port) || (options.protocol === 'https:' ? 443 : 80);
      const allows = (address: string): boolean => mayConnect({ host, port, address }, listed);
      const refusal = new SaysoError('refused', say(language, 'private_page'));
      if (isIP(host) && !allows(host)) return callback(refusal, null);
      const guarded: LookupFunction = (name, hints, done) =>
        lookup(name, { ...hints, all: true }, (error, found = []) => {
          const allowed = found.filter(({ address }) => allows(address));
          done(error ?? (allowed.length > 0 ? null : refusal), allowed);
        });
      buildConnector({ lookup: guarded, autoSelectFamily: true })(options, callback);
    },
  });
}

export interface Downloaded {
  bytes: Buffer;
  type: MIMEType;
  /** Where it came from, after redirects. */
  url: string;
}

/** A text as it was sent. `listed` names the private hosts that it may come from. */
export async function download(options: { url: URL; listed?: string } & Caller): Promise<Downloaded> {
  const { listed, signal, language } = options;
  const dispatcher = guardedAgent(listed, language);
  try {
    let url: URL | null = options.url;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
        refuse(say(language, 'only_http'));
      }
      const { status, ok, headers, body } = await fetch(url, {
        dispatcher,
        headers: HEADERS,
        redirect: 'manual',
        signal,
      }).catch(({ cause }: Error) => {
        if (cause instanceof SaysoError) throw cause;
        return refuse(say(language, 'page_unreachable', { code: Object(cause).code ?? 'none' }));
      });
      const location: string | null = REDIRECTS.includes(status) ? headers.get('location') : null;
      if (location) {
        await body?.cancel();
        url = URL.parse(location, url.href);
        continue;
      }
      if (!ok) refuse(say(language, 'page_status', { status }));
      const type = new MIMEType(headers.get('content-type') || 'text/html');
      if (!/^text\/|[/+](?:json|xml)$/.test(type.essence)) refuse(say(language, 'not_text'));
      return { bytes: await readBody(body, language), type, url: url.href };
    }
    return refuse(say(language, 'redirects'));
  } finally {
    await dispatcher.destroy();
  }
}
