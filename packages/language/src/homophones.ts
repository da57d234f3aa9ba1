import { LRUCache } from 'lru-cache';
import { phoneticDistance } from './phonetic.ts';
import { wordsWithMarks } from './words.ts';

type Rule = [spelling: RegExp, sound: string | ((found: string, ...groups: string[]) => string)];

const long = (_found: string, vowel: string): string => vowel.toUpperCase();

/** How each language's spellings sound, in the order in which they are rewritten. A capital is a long or tense vowel. */
const SPELLINGS: Record<string, Rule[]> = {
  en: [
    [/^[kg](?=n)|^w(?=r|hol)|^p(?=s)|(?<=m)b$|(?<=^w)h(?!ol)/g, ''],
    [/ph/g, 'f'],
    [/(?<=c)ei/g, 'ee'],
    [/eigh/g, 'A'],
    [/igh/g, 'I'],
    [/[ao]ugh(?=t)|al(?=k)|a(?=ll\b|lls\b|lt)|a[uw]|(?<=w)a(?=r)/g, 'o'],
    [/t?ch/g, 'ʧ'],
    [/sh/g, 'ʃ'],
    [/th/g, 'θ'],
    [/dg|g(?=es?$)/g, 'j'],
    [/c(?=[eiy])|z/g, 's'],
    [/qu/g, 'kw'],
    [/c/g, 'k'],
    [/x/g, 'ks'],
    [/ower|our(?=s?$)/g, 'aur'],
    [/(?<=^[^aeiou]+)(?:u?ye?|ie)$/g, 'I'],
    [/(?<=.)y(?=[^aeiou])(?<![aeo]y)/g, 'i'],
    [/a[iy]|ei/g, 'A'],
    [/e[ea]|ie|e?y$(?<!oy)/g, 'E'],
    [/oa|o[ew](?=s?$)/g, 'O'],
    [/oo|ew|ue$|ui/g, 'U'],
    [/o[uw]/g, 'au'],
    [/oy/g, 'oi'],
    [/(?<![aeiou])([aeiou])(?=[^aeiouAEIOU]es?$)/g, long],
    [/(?<=[aeiouAEIOU][^aeiouAEIOU]+)e(?=s?$)/g, ''],
    [/(?<!a)[iu](?=r(?![aeiouEr]))/g, 'e'],
    [/O(?=[lr])/g, 'o'],
  ],
  de: [
    [/sch/g, 'ʃ'],
    [/chs|x/g, 'ks'],
    [/ch/g, 'x'],
    [/ph|v/g, 'f'],
    [/[ae][iy]/g, 'ai'],
    [/eu|äu/g, 'oi'],
    [/ä/g, 'e'],
    [/([aeo])\1/g, long],
    [/(?<![aeo])([aeiou])(?:(?<=i)eh?|h)/g, long],
    [/([aeiou])(?<![ao][iu])(?=[^aeiouöü](?:[aeiou]|$))/g, long],
    [/ß/g, 's'],
    [/t?z/g, 'ts'],
    [/c/g, 'k'],
    [/th|dt|d$/g, 't'],
    [/b$/g, 'p'],
    [/g$/g, 'k'],
  ],
  es: [
    [/ch/g, 'ʧ'],
    [/h/g, ''],
    [/[vw]/g, 'b'],
    [/ll/g, 'y'],
    [/y$/g, 'i'],
    [/c(?=[eéií])|z/g, 's'],
    [/g(?=[eéií])/g, 'j'],
    [/qu|c/g, 'k'],
    [/(?<=.)rr/g, 'ʀ'],
  ],
  fr: [
    [/ch/g, 'ʃ'],
    [/ph/g, 'f'],
    [/h/g, ''],
    [/(?<=[aeiouéè])s(?=[aeiouéè])/g, 'z'],
    [/c(?=[eéèêiy])|ç/g, 's'],
    [/g(?=[eéèêiy])/g, 'j'],
    [/(?<=..)(?:[dpt]?s|[dptx])$/g, ''],
    [/qu?|c/g, 'k'],
    [/(?:[ae]?i|y)[nm](?![aeiouéènm])/g, 'I'],
    [/[ae][nm](?![aeiouéènm])/g, 'A'],
    [/o[nm](?![aeiouéènm])/g, 'O'],
    [/e?au/g, 'o'],
    [/ou/g, 'U'],
    [/[ae]i|(?<=...)e[rz]$/g, 'é'],
    [/(?<=..)e$/g, ''],
  ],
};
/** Beyond two sounds that differ only in length, this allows one other vowel, and a similar consonant in a longer name. */
const NEAR = { short: 0.25, long: 0.5, longFrom: 6 };

const sounds = new LRUCache<string, string>({ max: 20_000 });

function soundOf(text: string, language: string): string {
  const key = `${language} ${text}`;
  const rules = SPELLINGS[language] ?? [];
  const ofWord = (word: string): string => rules.reduce((sound, [from, to]) => sound.replace(from, to as string), word);
  const sound =
    sounds.get(key) ??
    wordsWithMarks(text.toLowerCase().normalize('NFC').replace(/['’]/g, ''))
      .map(ofWord)
      .join('')
      .normalize('NFD')
      .replace(/(?<=[a-z])\p{M}/giu, '')
      .replace(/(\p{L})\1+/gu, '$1');
  sounds.set(key, sound);
  return sound;
}

export interface Homophones {
  names: string[];
  /** They sound the same, so no ear could tell which was said. Otherwise they are one slip of the ear away. */
  isSame: boolean;
}

/** The names that sound the same as some words, or else those that nearly do. */
export function homophonesOf(words: string, names: readonly string[], language: string): Homophones {
  const heard = soundOf(words, language);
  const alike = names.filter((name) => heard !== '' && soundOf(name, language).length === heard.length);
  const same = alike.filter((name) => soundOf(name, language) === heard);
  if (same.length > 0) return { names: same, isSame: true };
  const most = heard.length < NEAR.longFrom ? NEAR.short : NEAR.long;
  const isNear = (name: string): boolean =>
    phoneticDistance(soundOf(name, language).toLowerCase(), heard.toLowerCase()) <= most;
  return { names: alike.filter(isNear), isSame: false };
}
