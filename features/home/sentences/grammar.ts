import { dates } from '#language/dates/grammar';
import { phraseOf } from '#language/dates/phrase';
import {
  defineGrammar,
  freeText,
  type Grammar,
  type KnownName,
  knownNames,
  NAME_GUARDS,
  type Slot,
} from '#language/matcher/index';
import type { Layout } from '../devices/layout.ts';
import type { Thing } from '../devices/select.ts';
import { stemOf } from '../devices/words.ts';
import { FOLDER } from '../replies.ts';

const NO_NAMES: KnownName[] = [];
const anyName = freeText({ ...NAME_GUARDS, inWord: false });

/** A thing, with the words that it was said in. */
export type Said = Thing & { text: string; heard?: 'music' | 'sound' };

/** `layout` answers from memory, and is undefined while no home is known. */
export function homeGrammar(layout: () => Layout | undefined): Grammar {
  /** A word of some name. "Two" is also "2", "back yard" is "backyard", and "Anna's" is "anna". */
  const nameWord: Slot = (start, { input: { folded }, match }, rules) => {
    const vocabulary = layout()?.vocabulary;
    if (!vocabulary || (start > 0 && folded[start - 1] !== ' ')) return [];
    const [first = '', second] = folded.slice(start).split(' ', 2);
    const end = start + first.length;
    const candidates = [
      { end: second === 's' ? end + 2 : end, value: stemOf(first) },
      ...(second ? [{ end: end + 1 + second.length, value: stemOf(first + second) }] : []),
      ...match(rules('whole'), start).map((number) => ({ end: number.end, value: String(number.value) })),
    ];
    return candidates.filter(({ value }) => vocabulary.has(value));
  };

  return defineGrammar({
    source: FOLDER,
    uses: [dates],
    slots: {
      device_name: knownNames(() => layout()?.deviceNames ?? NO_NAMES),
      place_name: knownNames(() => layout()?.placeNames ?? NO_NAMES),
      name_word: nameWord,
      unknown_name: (...at) => (layout() ? [] : anyName(...at)),
      time_phrase: phraseOf('when'),
      length_phrase: phraseOf('duration'),
    },
    build: {
      thing: (parts: Thing, { text }): Said | undefined =>
        Object.keys(parts).some((key) => key !== 'plural' && key !== 'unknown') ? { ...parts, text } : undefined,
    },
  });
}
