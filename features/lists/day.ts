import type { DayPart } from '#agent/index';
import { DEFAULT_LANGUAGE } from '#language/files';
import { formatFirst } from '#language/formats';
import { phrase } from '#protocol/index';
import { findList } from './find.ts';
import { say } from './grammar.ts';
import { TO_DO, wordsFor } from './names.ts';
import { listLists } from './store.ts';

const MOST_TO_DOS = 3;

/** An item has no date, so all that is on the to-do list counts as due. */
export const toDoPart: DayPart = {
  name: 'todos',
  rank: 40,
  called: (language) => say(language, 'day_called'),
  title: phrase('To-dos'),
  topic: 'lists',
  async read({ db, language }) {
    const texts = findList(await listLists(db), TO_DO, DEFAULT_LANGUAGE)?.items.map(({ text }) => text) ?? [];
    const list = wordsFor(TO_DO, language);
    return {
      items: texts.map((text) => ({ text })),
      most: MOST_TO_DOS,
      say(count) {
        if (count > 0)
          return say(language, 'has', { ...list, count: texts.length, items: formatFirst(language, texts, count) });
        return texts.length > 0 ? say(language, 'day_count', { count: texts.length }) : '';
      },
      outside: false,
    };
  },
};
