import { z } from 'zod';
import { describedAs, type ExternalTool, isWordedBy } from '#agent/index';
import { oneLine } from '#language/sentence';
import { refuse, type Settings } from '#protocol/index';
import type { GivenAddresses } from './given-addresses.ts';
import { FOLDER, say } from './replies.ts';
import { askService, type Caller, SERVICE_TIMEOUT_MS } from './service.ts';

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
  { signal, language }: Caller,
): Promise<z.infer<typeof results>> {
  if (searxngUrl) {
    const { results: found, unresponsive_engines: failed } = await askService({
      service: 'SearXNG',
      base: searxngUrl,
      path: '/search',
      params: { q, format: 'json' },
      answer: z.object({ results, unresponsive_engines: z.array(z.unknown()).nullish() }),
      advice: { 403: say(language, 'allow_json') },
      signal,
      language,
    });
    if (found.length > 0 || !failed?.length) return found;
    refuse(say(language, 'engines_failed', { count: failed.length }));
  }
  const checkKey = say(language, 'check_key');
  return askService({
    service: 'Brave Search',
    base: braveUrl ?? BRAVE_URL,
    path: '/res/v1/web/search',
    params: { q, count: RESULTS, text_decorations: 'false' },
    headers: { 'x-subscription-token': braveKey ?? refuse(say(language, 'no_search')) },
    answer: z.object({ web: z.object({ results }).nullish() }).transform(({ web }) => web?.results ?? []),
    advice: { 401: checkKey, 422: checkKey, 429: say(language, 'limit_reached') },
    signal,
    language,
  });
}

export function searchTool(settings: SearchSettings, given: GivenAddresses): ExternalTool<z.infer<typeof input>> {
  return {
    kind: 'external',
    name: 'web_search',
    paged: 'always',
    unavailable: (settings.searxngUrl ?? settings.braveKey) ? undefined : (language) => say(language, 'no_search'),
    description: 'Search the web. Returns titles, addresses and excerpts.',
    input,
    effect: 'read',
    approval: 'after-outside-text',
    askedFor: ({ query }, { own }) => isWordedBy(query, own),
    timeoutMs: SERVICE_TIMEOUT_MS,
    describe: describedAs(FOLDER, 'shall_search'),
    async run({ query }, { conversationId, signal, language }) {
      const found = (await search(query, settings, { signal, language })).filter(({ url }) => url).slice(0, RESULTS);
      if (found.length === 0) return { say: say(language, 'found', { count: 0 }), outside: false };
      const entries = found.map(({ url, title, content, description }) => {
        given.noteResult(conversationId, url as string);
        return [title, url, (content ?? description)?.slice(0, MAX_EXCERPT_CHARACTERS)]
          .map((line) => oneLine(line ?? ''))
          .join('\n');
      });
      return {
        say: say(language, 'found', { count: found.length }),
        data: { text: entries.join('\n\n') },
        outside: true,
      };
    },
  };
}
