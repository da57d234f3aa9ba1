import { defineFeature } from '#agent/index';
import { allowsTool } from '#agent/tasks/catalog';
import { nameInWords } from '#language/words';
import { newsSentences } from './commands.ts';
import { newsPart } from './day.ts';
import { createFeeds, type Feed, REFRESH_MS } from './feeds.ts';
import { createListed } from './listed.ts';
import { protocol } from './protocol.ts';
import { createReader } from './reader.ts';
import { newsTools } from './tools.ts';

/** Tools are named in English. */
const NEWS_TOOL = /\b(news|headlines?|rss)\b/;

const shown = ({ name, url }: Feed) => ({ name, host: new URL(url).host });

export const feature = defineFeature({
  needs: ['db', 'home', 'events', 'toolbox', 'closing', 'isServing', 'web'],
  protocol,
  create(host) {
    const { db, home, events, toolbox, isServing, web } = host;
    const feeds = createFeeds(home, createReader(host));
    const listed = createListed(db);
    const tools = newsTools(feeds, listed);
    const hasFeeds = (): boolean => feeds.all().length > 0;
    const isOwn = (name: string): boolean => tools.some((tool) => tool.name === name);
    const isServedElsewhere = (): boolean =>
      web.canSearch() || toolbox.all().some(({ name }) => !isOwn(name) && NEWS_TOOL.test(nameInWords(name)));
    let refreshing: NodeJS.Timeout | undefined;
    return {
      access: 'anyone',
      commands: [newsSentences(feeds, isServedElsewhere)],
      day: newsPart(feeds, listed),
      tools: () => tools,
      toolsFor: async ({ task, needed }) =>
        tools.filter(({ name }) => allowsTool(task, name) && (needed.includes(name) || hasFeeds())),
      dormantTasks: () => (hasFeeds() ? [] : ['news']),
      async start() {
        if (!isServing) return;
        feeds.refresh();
        refreshing = setInterval(feeds.refresh, REFRESH_MS).unref();
      },
      close: async () => clearInterval(refreshing),
      handlers: () => ({
        'news.list': async () => ({ feeds: feeds.list().map(shown) }),
        async 'news.add'(given) {
          const added = await feeds.add(given);
          events.changed('news');
          return { ...shown(added), stories: added.stories };
        },
        async 'news.remove'({ name }) {
          feeds.remove(name);
          events.changed('news');
          return {};
        },
      }),
    };
  },
});
