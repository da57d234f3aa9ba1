import { holderOf } from '#agent/gate/phrases';
import { languages } from '#language/files';
import { homophonesOf } from '#language/homophones';
import { common, defineGrammar, fold } from '#language/matcher/index';
import { phoneticDistance, phoneticForm } from '#language/phonetic';
import { normalisedWords } from '#language/words';
import { ALIKE, MAX_NAME_WORDS, MAX_WORDS, unspelled } from './correction.ts';
import { type Run, replaced, runsIn } from './runs.ts';

const grammar = defineGrammar({ source: 'features/hearing/language' });

/** A misheard phrase may have this many words more than was said. */
const SPARE_WORDS = 2;
const USED_GAIN = 0.75;

interface Restated {
  words: string;
  language: string;
  firmly?: true;
  /** The words that were heard in their place, if the user names those. */
  instead?: string;
}

/** The words after "no, I said" or the like, in any language. */
export function restatedIn(said: string): Restated | undefined {
  const text = unspelled(said);
  const readings = languages().flatMap((language) =>
    grammar.readAll<Restated>('restating', text, language).map((reading) => ({ ...reading, language })),
  );
  const reading = readings.find(({ firmly }) => firmly) ?? readings[0];
  return reading && { ...reading, words: reading.words.replace(/^[\s"“„«]+|[\s"”“».!]+$/g, '') };
}

const wordsIn = (text: string): string[] => runsIn(text, 1).map((run) => run.text);

/** What is left of two phrases without the words that both begin and end with. */
function difference(heard: string, said: string): { was: string; is: string; shared: string[] } {
  const [was, is, shared] = [wordsIn(heard), wordsIn(said), [] as string[]];
  for (const at of [0, -1]) {
    while (was.length > 0 && was.at(at)?.toLowerCase() === is.at(at)?.toLowerCase()) {
      shared.push(...was.splice(at, 1));
      is.splice(at, 1);
    }
  }
  return { was: was.join(' '), is: is.join(' '), shared };
}

/** The name before a word such as "liste", where the two are written as one. */
function firstParts(heard: string, language: string): Run[] {
  return runsIn(heard, 1).flatMap(({ text, start }) => {
    const isEnd = (at: number): boolean => grammar.readAll('compound_end', text.slice(at), language).length > 0;
    const at = [...text].findIndex((_letter, index) => index > 1 && isEnd(index));
    return at < 0 ? [] : { text: text.slice(0, at), start, end: start + at };
  });
}

/** How well the words fit in the place of a run. Below zero, they cannot have been heard as it. */
function fitOf(run: string, { words, firmly, language }: Restated): number {
  const { was, is, shared } = difference(run, words);
  const isMain = (word: string): boolean => common.readAll('function_word', word, language).length === 0;
  const isSwap = [was, is].every((part) => part !== '' && wordsIn(part).length <= MAX_NAME_WORDS);
  if (!isSwap) return -1;
  const sound = phoneticForm(is);
  const { names, isSame } = homophonesOf(is, [was], language);
  const distance = isSame ? 0 : names.length > 0 ? 0.25 : phoneticDistance(sound, phoneticForm(was));
  if (names.length === 0 && !wordsIn(was).some(isMain)) return -1;
  const likeness = ALIKE * sound.length - distance;
  // Words that sound different are put right only where the user denies them, and repeats those around them.
  if (likeness < 0 && !(firmly && shared.some(isMain))) return -1;
  return shared.length + Math.max(0, likeness);
}

/**
 * The request `heard`, with the restated words in the place of those that they were taken for. The words that it `used`
 * as a name or a value are likelier to be those.
 */
export function corrected(heard: string, restated: Restated, used: string[] = []): string | undefined {
  const { words, language } = restated;
  const isAnswer = ['yes', 'no', 'stop'].some((rule) => common.readAll(rule, words, language).length > 0);
  if (isAnswer || wordsIn(heard).length > MAX_WORDS) return undefined;
  const runs = [...runsIn(heard, wordsIn(words).length + SPARE_WORDS), ...firstParts(heard, language)];
  for (const contrast of grammar.readAll<Required<Restated>>('contrast', words, language)) {
    const [named, again] = runs.filter(({ text }) => fold(text) === fold(contrast.instead));
    if (named && !again) return replaced(heard, named, contrast.words.replace(/[\s,]+$/, ''));
  }
  if (runs.some(({ text }) => text.toLowerCase() === words.toLowerCase())) return undefined;
  const fitting = runs.map((run) => ({ run, fit: fitOf(run.text, restated) })).filter(({ fit }) => fit >= 0);
  const wasUsed = holderOf(used);
  const worth = ({ run, fit }: (typeof fitting)[number]): number =>
    fit + (wasUsed(normalisedWords(run.text).join(' ')) ? USED_GAIN : 0);
  const [best] = fitting.sort((a, b) => worth(b) - worth(a) || a.run.text.length - b.run.text.length);
  return best && replaced(heard, best.run, words);
}
