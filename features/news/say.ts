import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import type { Story } from './feeds.ts';

export const FOLDER = 'features/news/language';
export const say = repliesIn(FOLDER);

const ended = (text: string): string => (/[.!?…]["'”’»]?$/.test(text) ? text : `${text}.`);

export const sayHeadlines = (stories: Story[], language: string): string =>
  stories.map(({ title }, index) => say(language, 'headline', { place: index + 1, title: ended(title) })).join(' ');

export const sayDown = (names: string[], language: string): string =>
  names.length > 0 ? say(language, 'down', { names: formatList(language, names) }) : '';

export const sayStory = ({ feed, title, summary }: Story, language: string): string =>
  `${say(language, 'story', { feed, title: ended(title) })} ${summary && summary !== title ? ended(summary) : say(language, 'no_more')}`;
