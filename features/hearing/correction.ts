import { common, fold } from '#language/matcher/index';
import { phoneticDistance, phoneticForm } from '#language/phonetic';

export const MAX_NAME_WORDS = 3;
export const MAX_WORDS = 40;
const MIN_NAME_LETTERS = 3;
/** The phonetic distance, as a share of a name's length, within which it could have been misheard so. */
export const ALIKE = 0.6;

/** "S-I-O-B-H-A-N" is "Siobhan". */
export const unspelled = (text: string): string =>
  text.replace(/(?<![\p{L}'’])\p{L}(?:[-. ]+\p{L}(?![\p{L}'’])){2,}/gu, (spelled) => {
    const [first = '', ...rest] = spelled.match(/\p{L}/gu) ?? [];
    return first.toUpperCase() + rest.join('').toLowerCase();
  });

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\d]+(?:['’-][\p{L}\p{M}]{2,})*/gu) ?? [];

/** What follows "no, I said" or the like, in any language. */
function afterObjection(text: string): string | undefined {
  const leads = ['correction', 'meaning'].flatMap((rule) => common.find(rule, text));
  const ends = leads.filter(({ start }) => wordsOf(text.slice(0, start)).length === 0).map(({ end }) => end);
  return ends.length > 0 ? text.slice(Math.max(...ends)) : undefined;
}

/** The runs of words that the other text lacks. */
function runsNotIn(words: string[], other: string[]): string[][] {
  const known = new Set(other.map(fold));
  const runs: string[][] = [[]];
  for (const word of words) {
    if (known.has(fold(word))) runs.push([]);
    else runs.at(-1)?.push(word);
  }
  return runs.filter(({ length }) => length > 0);
}

const spansOf = (words: string[]): string[] =>
  words.flatMap((_, start) =>
    words.slice(start, start + MAX_NAME_WORDS).map((_word, more) => words.slice(start, start + more + 1).join(' ')),
  );

/**
 * The name that `said` puts right in the transcript `heard`. `said` either objects ("no, I said Siobhan"), or is the
 * same request typed again. The name must sound like the words that it replaces, or it is only a change of mind.
 */
export function correctedName(
  heard: string,
  said: string,
  { isTyped, language }: { isTyped: boolean; language: string },
): { name: string; heardAs: string } | undefined {
  const objection = afterObjection(said);
  const [before, now] = [wordsOf(heard), wordsOf(unspelled(objection ?? said))];
  if (Math.max(before.length, now.length) > MAX_WORDS) return undefined;
  const [gone, added] = [runsNotIn(before, now), runsNotIn(now, before)];
  const isRetyped = isTyped && gone.length === 1 && added.length === 1 && now.length > added.flat().length;
  if (objection === undefined && !isRetyped) return undefined;

  const isPlain = (name: string): boolean =>
    /\d/.test(name) ||
    ['function_word', 'whole', 'time_unit'].some((rule) => common.find(rule, name, language).length > 0);
  const misheard = gone.flatMap(spansOf).map((heardAs) => ({ heardAs, other: phoneticForm(heardAs) }));
  const candidates = added
    .flatMap(spansOf)
    .filter((name) => name.length >= MIN_NAME_LETTERS && !isPlain(name))
    .flatMap((name) => {
      const sound = phoneticForm(name);
      return misheard.map(({ heardAs, other }) => ({
        name,
        heardAs,
        fit: ALIKE * sound.length - phoneticDistance(sound, other),
      }));
    });
  return candidates.filter(({ fit }) => fit >= 0).sort((a, b) => b.fit - a.fit)[0];
}
