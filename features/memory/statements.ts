import { PETS, RELATIONS } from './entities.ts';
import { grammar, languageOf, openings, opensWith } from './grammar.ts';
import type { FactKind } from './protocol.ts';
import { keyWords, NEGATION, plain } from './words.ts';

const ATTRIBUTE =
  /^((?:my|our|the) (?:[\p{L}'-]+ ){0,3}?(?:name|address|birthday|password|code|pin|number|size|favou?rite [\p{L} ]+?)) is /u;
/** "My new address" is "my address". A new friend is not the old one. */
const AS_OF_NOW = /^(\S+ )(?:current|new|real|actual) (?!\S+'s )/;
const INTRODUCTION = /^[Ii](?:['’]m| am) (\p{Lu}\p{Ll}+)(?: \p{Lu}[\p{Ll}'-]+)?$/u;
/** "I'm French" gives no name. */
const PEOPLE_OR_FAITH =
  /(?:ish|ian|ese|can|ch|ic|ist|^(?:Greek|Thai|Swiss|German|Welsh|Hindu|Sikh|Muslim|Iraqi|Israeli|Pakistani))$/;
/** Nor does "I'm Home", as a transcript may spell it. */
const STATE =
  /^(?:Home|Back|Here|Sorry|Fine|Good|Okay|Done|Ready|Busy|Late|Lost|Sick|Hungry|Happy|Sad|Cold|Hot|Tired|Bored|Vegan|\w{3,}ing)$/;
/** "Call me a taxi" and "call me later" give no form of address. */
const CALL_ME =
  /^(?:always |from now on,? )?call me (?!(?:an?|the|at|in|on|by|my|back|later|soon|now|again|maybe|when|if|after|before|around|every|next|this|that|tonight|tomorrow|\w+day)\b)[\p{L}.'-]+(?: [\p{L}'-]+)?$/u;
const OTHER_ATTRIBUTES: [RegExp, string][] = [
  [/^(?:i|we) (?:now )?live in (?!(?:an?|my|our|fear|hope|denial|the (?:moment|past))\b)/, 'home'],
  [/^i am \d+(?: years old)?$/, 'age'],
  [CALL_ME, 'form of address'],
];

/** Whether it tells Sayso how to answer from now on, in words that leave no doubt. */
export const isInstruction = (text: string, language?: string): boolean => opensWith('standing', text, language);

export const kindOf = (text: string): FactKind =>
  isInstruction(text) || opensWith('preferring', text) ? 'preference' : 'fact';

/** The attribute that a fact is about, such as "my name". Most facts have no such thing: a sister is many things. */
export function attributeOf(text: string): string | undefined {
  const name = INTRODUCTION.exec(text)?.[1];
  if (name) return PEOPLE_OR_FAITH.test(name) || STATE.test(name) ? undefined : 'my name';
  const words = plain(text);
  return (
    ATTRIBUTE.exec(words)?.[1]?.replace('favourite', 'favorite').replace(AS_OF_NOW, '$1') ??
    OTHER_ATTRIBUTES.find(([pattern]) => pattern.test(words))?.[1]
  );
}

const SOMEONE_ELSE = new RegExp(
  `\\b(?:${RELATIONS}|${PETS})s?\\b|^\\s*(?:he|she|they)\\b|^\\s*(?!user\\b)\\w+ (?:is|was|has|lives|works|likes|loves|hates)\\b`,
  'i',
);

/** "My son is allergic to nuts" has every key word of "I'm allergic to nuts", and does not say it. */
export const isOfSomeoneElse = (text: string, statement: string): boolean =>
  /^(?:i|we)\b/i.test(statement) &&
  !SOMEONE_ELSE.test(statement) &&
  SOMEONE_ELSE.test(text) &&
  !/\b(?:i|me|we|you|user)\b/i.test(text);

/** The fact has all the key words, and is not what they name: it denies them, or "my birthday" is a sister's. */
export function isOnlyLike(fact: string, words: string): boolean {
  const isStatement = /^(?:i|we)\b/i.test(words) || splitValue(words) !== undefined;
  if (isStatement && keyWords(fact).includes(NEGATION) && !keyWords(words).includes(NEGATION)) return true;
  const [, owner] = /^(?:(?:my|our) )?((?:\S+ )?\S+)'s /.exec(plain(fact)) ?? [];
  return (
    /^(?:my|our) /i.test(words) && owner !== undefined && !keyWords(owner).some((one) => keyWords(words).includes(one))
  );
}

/** A statement as what it is about and what it says of that: "my dog is called " and "Biscuit". */
export function splitValue(text: string): { subject: string; value: string } | undefined {
  const language = languageOf(text);
  const [verb = openings('i_am', text, language).sort((a, b) => b.end - a.end)[0]] = grammar
    .find('before_value', text, language)
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const isSplit = verb && text[verb.end] === ' ';
  return isSplit ? { subject: text.slice(0, verb.end + 1), value: text.slice(verb.end + 1) } : undefined;
}
