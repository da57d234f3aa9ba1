import { z } from 'zod';
import { describedAs, type ExternalTool, isWordedBy } from '#agent/index';
import { counted, oneLine } from '#language/sentence';
import { refuse, type Settings } from '#protocol/index';
import type { GivenAddresses } from './given-addresses.ts';
import { askService, SERVICE_TIMEOUT_MS } from './service.ts';

const NO_SEARCH =
  "I can't look that up until you set up web search, with: sayso config set searxngUrl, or sayso config set braveKey.";

const RESULTS = 5;
const MAX_EXCERPT_CHARACTERS = 400;
const BRAVE_URL = 'https://api.search.brave.com';

type SearchSettings = Pick<Settings, 'searxngUrl' | 'braveKey' | 'braveUrl'>;

const text = z.string().nullish();
const results = z.array(z.object({ url: text, title: text, content: text, description: text }));
const input = z.object({ query: z.string().trim().min(1).max(400) });

async function search(
  q: string,
  { searxngUrl, braveKey, braveUrl }: SearchSettings,
  signal: AbortSignal,
): Promise<z.infer<typeof results>> {
  if (searxngUrl) {
    const { results: found, unresponsive_engines: failed } = await askService({
      service: 'SearXNG',
      base: searxngUrl,
      path: '/search',
      params: { q, format: 'json' },
      answer: z.object({ results, unresponsive_engines: z.array(z.unknown()).nullish() }),
      advice: { 403: 'Add json to search.formats in its settings.yml.' },
      signal,
    });
    if (found.length > 0 || !failed?.length) return found;
    refuse(`The search failed, because ${failed.length} of SearXNG's engines did not answer. Try again later.`);
  }
  const checkKey = 'Check the braveKey setting.';
  return askService({
    service: 'Brave Search',
    base: braveUrl ?? BRAVE_URL,
    path: '/res/v1/web/search',
    params: { q, count: RESULTS, text_decorations: 'false' },
    headers: { 'x-subscription-token': braveKey ?? refuse(NO_SEARCH) },
    answer: z.object({ web: z.object({ results }).nullish() }).transform(({ web }) => web?.results ?? []),
    advice: { 401: checkKey, 422: checkKey, 429: 'Its limit was reached.' },
    signal,
  });
}

export function searchTool(settings: SearchSettings, given: GivenAddresses): ExternalTool<z.infer<typeof input>> {
  return {
    kind: 'external',
    name: 'web_search',
    paged: 'always',
    unavailable: (settings.searxngUrl ?? settings.braveKey) ? undefined : NO_SEARCH,
    description: 'Search the web. Returns titles, addresses and excerpts.',
    input,
    effect: 'read',
    approval: 'after-outside-text',
    askedFor: ({ query }, { own }) => isWordedBy(query, own),
    timeoutMs: SERVICE_TIMEOUT_MS,
    describe: describedAs('features/web/language', 'shall_search'),
    async run({ query }, { conversationId, signal }) {
      const found = (await search(query, settings, signal)).filter(({ url }) => url).slice(0, RESULTS);
      if (found.length === 0) return { say: 'The search found nothing.', outside: false };
      const entries = found.map(({ url, title, content, description }) => {
        given.noteResult(conversationId, url as string);
        return [title, url, (content ?? description)?.slice(0, MAX_EXCERPT_CHARACTERS)]
          .map((line) => oneLine(line ?? ''))
          .join('\n');
      });
      return {
        say: `The search found ${counted(found.length, 'page')}.`,
        data: { text: entries.join('\n\n') },
        outside: true,
      };
    },
  };
}
