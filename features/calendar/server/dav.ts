import { type DAVResponse, davRequest } from 'tsdav';
import { tryOr } from '#protocol/index';
import { type Send, ServerProblem } from './http.ts';

const NAMESPACES = {
  'xmlns:d': 'DAV:',
  'xmlns:c': 'urn:ietf:params:xml:ns:caldav',
  'xmlns:card': 'urn:ietf:params:xml:ns:carddav',
  'xmlns:cs': 'http://calendarserver.org/ns/',
};

/** One response of a multistatus. The names in `props` are in camel case, without their prefixes. */
export interface Resource {
  url: string;
  status: number;
  props: NonNullable<DAVResponse['props']>;
}

export const asked = (...names: string[]): object => ({
  'd:prop': Object.fromEntries(names.map((name) => [name, {}])),
});

/** An element's text, which may be CDATA, or have been read as a number. */
export function textIn(element: unknown): string {
  if (typeof element !== 'object') return String(element ?? '');
  return [Object(element)._cdata ?? Object(element)._text ?? []].flat().join('');
}

/** Servers differ in what they escape, and in a collection's last slash. */
export function keyOf(url: string): string {
  const { pathname } = new URL(url);
  return tryOr(() => decodeURIComponent(pathname), pathname).replace(/\/$/, '');
}

export const hrefsIn = (element: unknown, base: string): string[] =>
  [Object(element).href ?? []].flat().flatMap((href) => URL.parse(textIn(href), base)?.href ?? []);

/** A PROPFIND, or the REPORT that `root` names. */
export async function query(
  send: Send,
  { url, root, body, depth }: { url: string; root: string; body: object; depth: '0' | '1' },
): Promise<{ resources: Resource[]; syncToken: string }> {
  let base = url;
  const responses = await davRequest({
    url,
    init: {
      method: root === 'd:propfind' ? 'PROPFIND' : 'REPORT',
      headers: { depth },
      body: { [root]: { _attributes: NAMESPACES, ...body } },
    },
    async fetch(_, init) {
      const headers = Object.fromEntries(new Headers(init?.headers));
      const answer = await send(url, { method: init?.method, headers, body: String(init?.body) });
      if (answer.status !== 207) throw new ServerProblem('status', answer.status);
      base = answer.url;
      return new Response(answer.body.toString(), { status: 207, headers: { 'content-type': 'text/xml' } });
    },
  });
  const multistatus = responses[0]?.raw?.multistatus;
  if (!multistatus) throw new ServerProblem('not_calendar');
  const resources = responses.flatMap(({ href, status, props = {} }) => {
    const address = href && URL.parse(textIn(href), base)?.href;
    return address ? { url: address, status, props } : [];
  });
  return { resources, syncToken: textIn(multistatus.syncToken) };
}

export const propfind = async (send: Send, url: string, depth: '0' | '1', names: string[]): Promise<Resource[]> =>
  (await query(send, { url, root: 'd:propfind', body: asked(...names), depth })).resources;
