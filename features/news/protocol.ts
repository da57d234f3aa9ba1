import { z } from 'zod';
import { method } from '#protocol/method';

const shown = z.object({ name: z.string(), host: z.string() });
const name = z
  .string()
  .trim()
  .max(64)
  .regex(/^\P{Cc}*$/u, 'expected one line of text');

const methods = {
  'news.list': method('The news feeds, without their addresses.', {}, { feeds: z.array(shown) }),
  'news.add': method(
    'Read an RSS or Atom feed, and store its address.',
    { url: z.string().trim().min(1).max(4096), name: name.optional().describe("The default is the feed's own title.") },
    shown.extend({ stories: z.number() }),
  ),
  'news.remove': method('Remove a news feed.', { name: z.string().max(300) }, {}),
};

export const protocol = { methods, topics: ['news'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    news: typeof protocol;
  }
}
