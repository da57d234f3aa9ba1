import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { decodeHTML } from 'entities';
import { parseFeed } from 'feedsmith';
import { compile } from 'html-to-text';
import { plain } from '#language/sentence';
import { tryOr } from '#protocol/index';

const MAX_STORIES = 100;
const CHARACTERS = { name: 40, title: 160, summary: 1200, markup: 50_000 };

/** All of its text is outside text. */
export interface Entry {
  title: string;
  summary: string;
  /** Only `http` or `https`. */
  link?: string;
}

export interface Parsed {
  title: string;
  entries: Entry[];
}

export interface Sent {
  bytes: Uint8Array;
  /** The one that the server named. */
  charset?: string;
  url: string;
}

const textOfHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'figure', 'hr', '[hidden]'].map((selector) => ({ selector, format: 'skip' })),
    ...['ul', 'ol', 'li', 'blockquote', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      format: 'block',
    })),
  ],
});

const ofHtml = (html = ''): string => textOfHtml(html.slice(0, CHARACTERS.markup));
/** RSS does not say whether a title is markup, and "the <dialog> element" is not. */
const ofTitle = (text = ''): string => (/<\/\w+>/.test(text) ? ofHtml(text) : decodeHTML(text));
const ofAtom = ({ value = '', type = 'text' }: { value?: string; type?: string } = {}): string =>
  type.includes('html') ? ofHtml(value) : value;

/** A byte-order mark counts first, then the server's word, then the file's own. */
function decoded({ bytes, charset }: Sent): string {
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(Buffer.from(bytes.subarray(0, 200)).toString('latin1'));
  return legacyHookDecode(bytes, normalizeEncoding(charset ?? declared?.[1] ?? '') ?? 'utf-8');
}

function contentOf(text: string): Parsed {
  const { format, feed } = parseFeed(text, { maxItems: MAX_STORIES });
  if (format === 'atom') {
    const entries = (feed.entries ?? []).map(({ title, summary, content, links }) => ({
      title: ofAtom(title),
      summary: ofAtom(summary) || ofAtom(content),
      link: links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
    }));
    return { title: ofAtom(feed.title), entries };
  }
  const entries =
    format === 'json'
      ? feed.items?.map(({ title = '', summary, content_text, content_html, url }) => ({
          title,
          summary: summary ?? content_text ?? ofHtml(content_html),
          link: url,
        }))
      : feed.items?.map(({ title, description, content, link }) => ({
          title: ofTitle(title),
          summary: ofHtml(description) || ofHtml(content?.encoded),
          link,
        }));
  return { title: ofTitle(feed.title), entries: entries ?? [] };
}

/** Its entries in the publisher's order, as plain text. Undefined if it is not a feed. */
export function parse(sent: Sent): Parsed | undefined {
  const content = tryOr(() => contentOf(decoded(sent)));
  if (!content) return undefined;
  const entries = content.entries.map(({ title, summary, link }) => {
    const url = link ? URL.parse(link, sent.url) : null;
    return {
      title: plain(title, CHARACTERS.title) || plain(summary, CHARACTERS.title),
      summary: plain(summary, CHARACTERS.summary),
      link: url && /^https?:$/.test(url.protocol) ? url.href : undefined,
    };
  });
  return { title: plain(content.title, CHARACTERS.name), entries: entries.filter(({ title }) => title) };
}
