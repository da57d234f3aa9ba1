import { z } from 'zod';
import type { ExternalTool, Tool } from '#agent/index';
import { common, fold } from '#language/matcher/index';
import { refuse } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import type { Feeds, Latest, Story } from './feeds.ts';
import type { Listed } from './listed.ts';
import { say, sayDown, sayHeadlines, sayStory } from './say.ts';

export const HEADLINES = 'news_headlines';
export const STORY = 'news_story';
const MOST_HEADLINES = 5;
const PATIENCE_MS = 5000;
const MIN_STEM = 4;

/** In a call's data, it says that "the second one" now means a headline. */
export const ABOUT_HEADLINES = { forClients: { isAboutHeadlines: true } };

const words = z.string().trim().max(100).optional();
const headlinesInput = z.object({
  about: words.describe('A subject, only if the user names one.'),
  feed: words.describe('A paper or site, only if the user names one.'),
});
const storyInput = z.object({
  number: z.number().int().min(-1).max(100).optional().describe('Its place among the headlines. The last is -1.'),
  about: words.describe('Words of its headline, if the user gives no place.'),
});

/** Whether a story has every main word of a subject, with any ending. */
function mentioning(about: string, language: string): (story?: Story) => boolean {
  const main = fold(about)
    .split(' ')
    .filter((word) => word && !common.holds('function_word', word, language));
  const starts = main.map((word) => (word.length < MIN_STEM ? ` ${word} ` : ` ${word.replace(/s$/, '')}`));
  return (story) => {
    const text = story && ` ${fold(`${story.title} ${story.summary}`)} `;
    return starts.every((start) => text?.includes(start));
  };
}

export function newsTools(feeds: Feeds, listed: Listed): Tool[] {
  function latest({ signal, language }: { signal: AbortSignal; language: string }, feed?: string): Promise<Latest> {
    if (feeds.all().length === 0) refuse(say(language, 'no_feeds'));
    const chosen = feed ? feeds.named(feed) : feeds.all();
    if (chosen.length === 0) refuse(say(language, 'unknown_feed', { feed }));
    return untilAborted(feeds.latest(AbortSignal.timeout(PATIENCE_MS), chosen), signal);
  }

  const headlines: ExternalTool<z.infer<typeof headlinesInput>> = {
    kind: 'external',
    name: HEADLINES,
    description: "The latest headlines of the user's news feeds.",
    input: headlinesInput,
    effect: 'read',
    async run({ about, feed }, context) {
      const { language } = context;
      const { stories, down } = await latest(context, feed);
      if (stories.length === 0 && down.length > 0) refuse(sayDown(down, language));
      const told = stories.filter(mentioning(about ?? '', language)).slice(0, MOST_HEADLINES);
      await listed.set(context, told);
      const text = sayHeadlines(told, language) || say(language, about ? 'nothing_about' : 'nothing', { about });
      return { say: `${text} ${sayDown(down, language)}`.trim(), data: ABOUT_HEADLINES, outside: true };
    },
  };

  const story: ExternalTool<z.infer<typeof storyInput>> = {
    kind: 'external',
    name: STORY,
    description: 'Tell more about one of the headlines.',
    input: storyInput,
    effect: 'read',
    async run({ number, about }, context) {
      const { language } = context;
      const all = async (): Promise<Story[]> => (await latest(context)).stories;
      const heard = await listed.of(context, all);
      async function meant(): Promise<Story> {
        if (about && !number) {
          const fits = mentioning(about, language);
          return heard.find(fits) ?? (await all()).find(fits) ?? refuse(say(language, 'nothing_about', { about }));
        }
        if (heard.length === 0) refuse(say(language, 'none_listed'));
        if (!number && heard.length > 1) refuse(say(language, 'which'));
        const place = number || 1;
        if (place > heard.length) refuse(say(language, 'only', { count: heard.length }));
        return heard.at(place < 0 ? place : place - 1) ?? refuse(say(language, 'gone'));
      }
      const found = await meant();
      return { say: sayStory(found, language), data: { ...ABOUT_HEADLINES, link: found.link }, outside: true };
    },
  };
  return [headlines, story];
}
