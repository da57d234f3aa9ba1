import { prose } from '../../../bench/large/prose.ts';
import type { Tenfold } from '../../../bench/large/use.ts';
import { rssOf, startSite } from '../test/feeds.ts';

const [FEEDS, STORIES_EACH] = [2, 50];

export default {
  async furnish({ client, scale, atEnd }) {
    const pages: Record<string, string> = {};
    const site = await startSite(pages);
    atEnd(site.close);
    const stories = prose(FEEDS * scale * STORIES_EACH, 4).map((description, n) => ({
      title: `Story ${n}: ${description.split('.')[0]}`,
      description,
    }));
    for (let n = 0; n < FEEDS * scale; n++) {
      pages[`/${n}`] = rssOf(`Gazette ${n}`, stories.slice(n * STORIES_EACH, (n + 1) * STORIES_EACH));
      await client.call('news.add', { url: `${site.url}/${n}` });
    }
  },
  uses: { news: { request: 'read me the headlines', shows: /First: Story/ } },
} satisfies Tenfold;
