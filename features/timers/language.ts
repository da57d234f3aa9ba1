import { formatDuration } from '#language/formats';
import { defineGrammar, freeText, NAME_GUARDS } from '#language/matcher/index';
import { phrases } from '#language/phrases';
import { repliesIn } from '#language/replies';

export const FOLDER = 'features/timers/language';

export const say = repliesIn(FOLDER);

const asTyped = (_captures: unknown, { text }: { text: string }): string => text;

export const grammar = defineGrammar({
  source: FOLDER,
  uses: [phrases],
  slots: {
    name: freeText({
      ...NAME_GUARDS,
      without: [...NAME_GUARDS.without, 'verb', 'order'],
      notStarting: [...NAME_GUARDS.notStarting, 'quantity'],
    }),
  },
  // A tool takes the user's words for a timer, as it does from a model.
  build: { which: asTyped, placed: asTyped, typed_length: asTyped },
});

interface Named {
  name: string | null;
  seconds: number;
}

/** "pasta", or "five-minute" for a timer with no name. */
export const kindOf = ({ name, seconds }: Named, language: string): string =>
  say(language, 'kind', { named: name !== null, name, attribute: formatDuration(language, seconds, 'attribute') });

export const labelOf = (timer: Named, language: string): string =>
  say(language, 'label', { kind: kindOf(timer, language) });
