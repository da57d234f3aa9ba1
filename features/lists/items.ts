import { common, says } from '#language/matcher/index';
import { after, grammar, is } from './grammar.ts';
import { SHOPPING, TO_DO } from './names.ts';

const MAX_THING_WORDS = 6;

export const isGrocery = (item: string, language: string): boolean => is('grocery', item, language);

/** The parts between commas and "and". "Mac and cheese" is one, and so is "1,5 Liter". */
function partsOf(text: string, language: string): string[] {
  const pairs = grammar.find('pair', text, language);
  const joints = grammar
    .find('separator', text, language)
    .filter(({ start, end }) => text[start - 1] === ' ' && text[end] === ' ')
    .filter(({ start }) => !pairs.some((pair) => pair.start < start && start < pair.end));
  return [0, ...joints.map(({ end }) => end)]
    .map((from, index) => text.slice(from, joints[index]?.start).replace(/[,.]? $/, ''))
    .flatMap((part) => part.split(', '))
    .map((part) => part.trim());
}

/** A short name of something, with no verb or pronoun that would make it a request or a reference. */
function isThing(text: string, language: string): boolean {
  const words = text.split(' ');
  const isPlain = words.every((word) => /^[\p{L}\d](?:[\p{L}\p{M}\d'’%&./-]|,(?=\d))*(?<!\.)$|^[&%]$/u.test(word));
  if (!isPlain || words.length > MAX_THING_WORDS || !/\p{L}/u.test(text) || is('number', text, language)) return false;
  if (is('no_entry', text, language) || says(common, 'remark', text)) return false;
  // The "half a" of "half a dozen eggs" is no article, and the "all" of "all-purpose flour" is no word.
  const safe = ['pair', 'amount_of'].flatMap((rule) =>
    grammar
      .find(rule, text, language)
      .filter(({ start, end }) => rule === 'pair' || (start === 0 && end < text.length)),
  );
  return grammar
    .find('not_thing', text, language)
    .every(
      ({ start, end }) =>
        text[start - 1] === '-' || text[end] === '-' || safe.some((one) => one.start <= start && end <= one.end),
    );
}

/** "milk, some eggs and mac and cheese" as three things. Undefined if any part is more than the name of a thing. */
export function splitThings(text: string, language: string): string[] | undefined {
  const things = partsOf(text, language).map((part) => after('article', part, language));
  return things.every((thing) => isThing(thing, language)) ? things : undefined;
}

/** One entry in free words, such as "call the dentist". With "and" in it, it could be one chore or two. */
function oneChore(text: string, language: string): string[] | undefined {
  const isOne = /\p{L}/u.test(text) && !/[,;:?!]|\. /.test(text);
  const isSpoiled = ['not_chore', 'condition', 'taking_back'].some((rule) => grammar.holds(rule, text, language));
  return isOne && !isSpoiled && !is('no_entry', text, language)
    ? [text.replace(/^["“„«] ?| ?["”“»]$/g, '')]
    : undefined;
}

/** The entries that some words make on a list, or undefined if only a model can tell. */
export function entriesOf(text: string, list: string | undefined, language: string): string[] | undefined {
  if (!list || list === SHOPPING) return splitThings(text, language);
  if (list === TO_DO || is('chores', list, language)) return oneChore(text, language);
  // The article of a title, as in "The Matrix", belongs to it.
  const isTitle = /^\p{Lu}/u.test(text) && after('article', text, language) !== text;
  return (isTitle ? oneChore(text, language) : undefined) ?? splitThings(text, language) ?? oneChore(text, language);
}
