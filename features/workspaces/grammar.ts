import type { CommandContext } from '#agent/index';
import { defineGrammar, freeText, knownNames } from '#language/matcher/index';

export const grammar = defineGrammar({
  source: 'features/workspaces/language',
  slots: {
    one_word: freeText({ maxWords: 1 }),
    registered: knownNames(async ({ db }: CommandContext) =>
      (await db.selectFrom('folders').select('name').execute()).map(({ name }) => name),
    ),
  },
});
