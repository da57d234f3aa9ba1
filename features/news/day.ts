import type { DayPart } from '#agent/index';
import { phrase } from '#protocol/index';
import type { Feeds } from './feeds.ts';
import type { Listed } from './listed.ts';
import { say, sayDown, sayHeadlines } from './say.ts';
import { ABOUT_HEADLINES } from './tools.ts';

const MOST_SAID = 3;
const MOST_SHOWN = 8;

export const newsPart = (feeds: Feeds, listed: Listed): DayPart => ({
  name: 'news',
  rank: 60,
  called: (language) => say(language, 'day_called'),
  title: phrase('Headlines'),
  setUp: phrase('Add a feed under Settings, News.'),
  topic: 'news',
  async read({ signal, language, conversationId, isPrivate }) {
    if (feeds.all().length === 0) return undefined;
    const { stories, down } = await feeds.latest(signal);
    return {
      items: stories.slice(0, MOST_SHOWN).map(({ title, feed, link }) => ({ text: title, label: feed, link })),
      most: MOST_SAID,
      say(count) {
        if (count > 0) return `${say(language, 'day_news')} ${sayHeadlines(stories.slice(0, count), language)}`;
        if (stories.length > 0) return say(language, 'day_ask');
        return down.length > 0 ? '' : say(language, 'nothing');
      },
      caveat: sayDown(down, language),
      outside: true,
      async onSaid(count) {
        if (conversationId) await listed.set({ conversationId, isPrivate }, stories.slice(0, count));
        return ABOUT_HEADLINES.forClients;
      },
    };
  },
});
