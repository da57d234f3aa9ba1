import { call, defineSentences, type Meaning, type ReadingContext, type Sentences } from '#agent/index';
import { defineGrammar, freeText } from '#language/matcher/index';
import type { Feeds } from './feeds.ts';
import { FOLDER } from './say.ts';
import { HEADLINES, STORY } from './tools.ts';

export const grammar = defineGrammar({ source: FOLDER, slots: { title: freeText({ maxWords: 6 }) } });

const followsHeadlines = ({ previous }: ReadingContext): boolean =>
  Object(previous?.data).forClients?.isAboutHeadlines === true ||
  Boolean(previous?.calls.some(({ tool }) => tool === STORY));

/** `isServedElsewhere` says that another tool, such as web search, can find news. */
export function newsSentences(feeds: Pick<Feeds, 'all' | 'named'>, isServedElsewhere: () => boolean): Sentences {
  return defineSentences({
    grammar,
    commands: {
      headlines({ about, feed }: { about?: string; feed?: string }): Meaning {
        if (feed && feeds.named(feed).length === 0) return undefined;
        const hasFeeds = feeds.all().length > 0;
        // A search knows more of a subject than a few feeds do.
        if (about ? !hasFeeds || isServedElsewhere() : !hasFeeds && isServedElsewhere()) return undefined;
        // It is a fallback. A feed's name may be read with or without its article, and the longer counts.
        return { ...call(HEADLINES, { about, feed }), rank: -1 + (feed?.length ?? 0) / 1e4 };
      },
      story: (meant: { number?: number; about?: string }, context): Meaning =>
        followsHeadlines(context) ? call(STORY, meant) : undefined,
    },
  });
}
