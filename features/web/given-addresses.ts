import { LRUCache } from 'lru-cache';

const KEPT_ADDRESSES = 20_000;

/** An address as a person writes it, who may leave out the scheme. */
export const pageUrl = (text: string): URL | null =>
  URL.parse(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`);

/** The same for spellings of an address that tell its server nothing different. */
function keyOf(text: string): string | undefined {
  const url = pageUrl(text);
  return url ? `${url.host.replace(/^www\./, '')}${url.pathname.replace(/\/$/, '')}${url.search}` : undefined;
}

/** Whatever could be an address in a request, with and without the punctuation around it. */
function keysIn(words: string): (string | undefined)[] {
  const written = words.replace(/ dot /gi, '.').replace(/ slash /gi, '/');
  return (written.match(/[^\s<>"“”]+/g) ?? [])
    .filter((word) => /[.:]/.test(word) && word.length <= 4096)
    .map((word) => word.slice(Math.max(0, word.search(/https?:\/\//i))).replace(/^[(['‘`]+/, ''))
    .flatMap((word) => [word, word.replace(/[.,;:!?'’`]{1,4}$/, ''), word.replace(/[)\]][.,;:!?]?$/, '')])
    .map(keyOf);
}

export function givesAddress(words: string, url: string): boolean {
  const key = keyOf(url);
  return Boolean(key) && keysIn(words).includes(key);
}

/** The addresses that came from the user or from a search. Any other may be a model's way of sending something out. */
export type GivenAddresses = ReturnType<typeof createGivenAddresses>;

export function createGivenAddresses() {
  const given = new LRUCache<string, true>({ max: KEPT_ADDRESSES });
  const note = (conversationId: string, key?: string): unknown => key && given.set(`${conversationId} ${key}`, true);
  return {
    noteWords(conversationId: string, words: string) {
      for (const key of keysIn(words)) note(conversationId, key);
    },
    noteResult: (conversationId: string, url: string) => void note(conversationId, keyOf(url)),
    has({ conversationId, request }: { conversationId: string; request: string }, url: string) {
      return given.has(`${conversationId} ${keyOf(url)}`) || givesAddress(request, url);
    },
  };
}
