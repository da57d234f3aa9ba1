import { lettersOf, tidy } from './letters.ts';

/** The log-odds that a name gains for each of its letters, and at most. A long one is seldom matched by chance. */
const GAIN_PER_LETTER = 0.7;
const MAX_GAIN = 7;
/** Each of many names is less likely than each of a few. */
const CROWDING = 0.4;

/** The first letters of one or more names. */
export interface NamePart {
  next: Map<string, NamePart>;
  /** What a name that ended here would gain. */
  gain: number;
  name?: string;
}

/** "EcoBee" may be heard as two words, and "Bed Light" as one. */
function spellings(name: string): string[] {
  const letters = tidy(lettersOf(name));
  return [letters, letters.replaceAll(' ', ''), tidy(lettersOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')))];
}

export function indexNames(names: readonly string[]): NamePart {
  const root: NamePart = { next: new Map(), gain: 0 };
  const crowding = CROWDING * Math.log(names.length);
  for (const name of names) {
    for (const letters of spellings(name).filter(Boolean)) {
      let part = root;
      [...letters].forEach((letter, index) => {
        const gain = Math.max(0, Math.min(MAX_GAIN, (index + 1) * GAIN_PER_LETTER) - crowding);
        const next = part.next.get(letter) ?? { next: new Map(), gain };
        part.next.set(letter, next);
        part = next;
      });
      part.name ??= name;
    }
  }
  return root;
}

/** Where the longest names stand in a text, from left to right. */
export function namesWithin(text: string, names: NamePart): { name: string; start: number; end: number }[] {
  const words = [...text.matchAll(/[\p{L}\p{M}\d]+/gu)];
  const found: ReturnType<typeof namesWithin> = [];
  words.forEach(({ index: start }, first) => {
    if (start < (found.at(-1)?.end ?? 0)) return;
    let part: NamePart | undefined = names;
    let longest: (typeof found)[number] | undefined;
    for (let index = first; part && index < words.length; index++) {
      const { 0: word, index: at } = words[index] as RegExpExecArray;
      for (const letter of lettersOf(word)) part = part?.next.get(letter);
      if (part?.name) longest = { name: part.name, start, end: at + word.length };
      part = part?.next.get(' ');
    }
    if (longest) found.push(longest);
  });
  return found;
}

/** A text with each name spaced and accented as it is known. Case alone is left, as "will" need not be Will. */
export function respell(text: string, names: NamePart): string {
  return namesWithin(text, names).reduceRight((result, { name, start, end }) => {
    const heard = text.slice(start, end);
    const stays = heard.toLowerCase() === name.toLowerCase() || /[.,?!]/.test(heard + name);
    return stays ? result : result.slice(0, start) + name + result.slice(end);
  }, text);
}
