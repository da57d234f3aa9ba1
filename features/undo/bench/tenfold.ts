import { things } from '../../../bench/large/prose.ts';
import { say, type Tenfold } from '../../../bench/large/use.ts';

/** With those that furnish the other features, all in one conversation. */
const CHANGES = 10;

export default {
  async furnish(home) {
    for (const thing of things(CHANGES * home.scale)) await say(home, `add ${thing} to my moving list`);
  },
  uses: {
    undo: {
      request: 'undo that',
      shows: /cardamom/,
      before: (home) => say(home, 'add cardamom to my shopping list'),
      cli: () => ['undo'],
      act: (page) =>
        page
          .locator('article.turn')
          .last()
          .getByLabel(/^Undo: Added cardamom/)
          .click(),
    },
  },
} satisfies Tenfold;
