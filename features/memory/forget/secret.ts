import { FORGOTTEN } from '#protocol/index';
import { isOfSomeoneElse, splitValue } from '../statements.ts';
import { keyWords, NEGATION, sentencesOf } from '../words.ts';

const PERSONAL = /\b(?:i|me|my|we|our|you|your|user)\b/i;
/** A password or a number that means nothing else. Years, round amounts and quantities such as 10pm do. */
const CODE = /^(?!(?:19|20)\d\d$|\d+00$|\d+[a-z]{1,4}$)(?=.*\d).{4,}$/;
/** The value of one of these may give it away without its subject. */
const PASSWORD_OR_ADDRESS = /\b(?:pass(?:word|phrase|code)|code|pin|combination) is (?=.{4})|\baddress is (?=.*[\d@])/i;
const NAME_OR_NUMBER = /^\p{Lu}|\d\p{L}|\d{3}/u;
const ABOUT_THE_USER = /\b(?:i|my|we|our|your|you're|you are)\b/i;
const ANCHOR_LETTERS = 5;
/** How many other key words may stand among a statement's own. */
const SPARE_WORDS = 4;

type Test = (sentence: string) => boolean;

/** Recognises the statements that are being forgotten in other texts. */
export interface Secret {
  /**
   * The sentence states one: it has all its key words together, or its password or code with a word of its subject.
   * `question` may supply the subject, as "where is the key?" does for "under the mat".
   */
  tells(sentence: string, question?: string): boolean;
  /** The text states one, and says nothing more. */
  isSame(text: string): boolean;
  /** It states one or has its password, address or code. That may be chance, as with "sunflower seeds". */
  holds: Test;
  /** It has the name that is one's value. */
  names: Test;
  /** It has one's value. That is enough for an answer to `request` that was written with the statement in view. */
  echoes(sentence: string, request: string): boolean;
  /** It has a word of one's value. That is enough for the message that the statement came from. */
  hints: Test;
  /** It has a code from one's value, which does not turn up by chance. */
  hasCode: Test;
  /** `ilike` patterns. A text that `tells` or `holds` matches all of those in one group. */
  patterns: string[][];
}

/** Postgres may know the case of no letter beyond ASCII, and a stem's last letter may not be its word's. */
function patternOf(stem: string): string {
  const start = /^[a-z]+$/.test(stem) ? stem.replace(/(?<=.)[eiy]$/, '').slice(0, ANCHOR_LETTERS) : stem;
  return `%${start.replace(/[^\p{ASCII}\p{Lo}]/gu, '_')}%`;
}

const hasAll = (own: string[], wanted: string[]): boolean => wanted.every((word) => own.includes(word));

function areClose(own: string[], words: string[]): boolean {
  const places = words.map((word) => own.indexOf(word));
  return Math.max(...places) - Math.min(...places) < words.length + SPARE_WORDS;
}

/** "Since you are vegan" says it of someone, and "can you suggest a vegan recipe" does not. */
function isSaidOfSomeone(sentence: string, words: string[]): boolean {
  const [, ...afterPronouns] = sentence.split(PERSONAL);
  return afterPronouns.some((rest) => hasAll(keyWords(`I${rest}`).slice(0, words.length * 2 - 1), words));
}

const withoutNegation = (text: string): string[] => keyWords(text).filter((word) => word !== NEGATION);
const ungrouped = (text: string): string[] => keyWords(text.replace(/(?<=\d)[ -](?=\d)/g, ''));
const codesIn = (text: string): string[] => [...keyWords(text), ...ungrouped(text)].filter((word) => CODE.test(word));

/** In "my seat on BA2490 is 14C" the flight is only what the statement is about. In "4471 is the code" the value comes first. */
function valueIn(text: string): string | undefined {
  const { subject = '', value } = splitValue(text) ?? {};
  const about = keyWords(subject);
  return about.length > 0 && about.every((word) => CODE.test(word)) && !/\d/.test(value ?? '') ? subject : value;
}

function partsOf(text: string) {
  const words = withoutNegation(text);
  const written = valueIn(text);
  const said = withoutNegation(written ?? '');
  const codes = codesIn(said.length > 0 ? (written as string) : text);
  const [code, another] = new Set(codes.filter((one) => words.includes(one)));
  const value = said.length > 0 ? said : code && !another ? [code] : words.slice(-1);
  const subject = words.filter((word) => !value.includes(word));
  const isPassword = PASSWORD_OR_ADDRESS.test(text);
  const isName = NAME_OR_NUMBER.test(written ?? text.split(' ').at(-1) ?? '') || /\b(?:called|named?)\b/.test(text);
  return {
    ...{ text, words, value, subject, codes, isPassword, isName },
    // With several codes and no verb between them, there is no telling which is the value.
    ownCodes: said.length > 0 || !another ? codes : codes.filter((one) => value.includes(one)),
    isDistinctive: isPassword || isName || value.length > 1 || subject.length === 0,
    // So few words turn up by chance.
    needsPerson: words.length === 1 || (words.length === 2 && PERSONAL.test(text)),
  };
}
type Parts = ReturnType<typeof partsOf>;

const hasAny = (own: string[], wanted: string[]): boolean => wanted.some((word) => own.includes(word));
const hasPassword = (own: string[], { isPassword, value }: Parts): boolean =>
  isPassword && hasAll(own, value) && areClose(own, value);

function states(parts: Parts, sentence: string, own: string[], question: string): boolean {
  const { text, words, value, subject, ownCodes, needsPerson } = parts;
  const isShortForm = hasAny(own, subject) && hasAll([...words, ...ownCodes], own);
  if (isShortForm && (hasAny(own, ownCodes) || hasPassword(own, parts))) return true;
  if (!hasAll(own, value) || isOfSomeoneElse(sentence, text)) return false;
  if (hasAll(own, words)) return needsPerson ? isSaidOfSomeone(sentence, words) : areClose(own, words);
  const isAnswer = own.length <= value.length + 1 && hasAll([...own, ...keyWords(question)], words);
  return isAnswer && (!needsPerson || PERSONAL.test(question));
}

/** `staying` are the texts of the facts and other things that are not being forgotten. What repeats one is no trace. */
export function secretOf(statements: string[], staying: string[] = []): Secret {
  const all = statements.map(partsOf).filter(({ words }) => words.length > 0);
  const patterns = all
    .flatMap(({ value, codes }) => [value, ...codes.map((code) => [code])])
    .map((group) => group.map(patternOf));
  // Stemming is slow, and most sentences have no word that is even like one of these.
  const likeness = new RegExp(patterns.flat().join('|').replaceAll('%', '').replaceAll('_', '.'), 'iu');
  const keyWordsIfAlike = (sentence: string): string[] =>
    all.length > 0 && likeness.test(sentence) ? keyWords(sentence) : [];
  const others = staying
    .map(keyWords)
    .filter((own) => all.some(({ value }) => hasAny(own, value)) && !all.some(({ words }) => hasAll(words, own)));
  const repeatsAnother = (own: string[]): boolean => others.some((words) => hasAll(own, words));

  return {
    patterns,
    tells(sentence, question = '') {
      const own = keyWordsIfAlike(sentence);
      return all.some((parts) => states(parts, sentence, own, question)) && !repeatsAnother(own);
    },
    isSame(text) {
      const own = keyWords(text);
      return all.some((parts) => states(parts, text, own, '') && hasAll(keyWords(parts.text), own));
    },
    holds(sentence) {
      const own = keyWordsIfAlike(sentence);
      return all.some(
        (parts) => hasAny(own, parts.codes) || hasPassword(own, parts) || states(parts, sentence, own, ''),
      );
    },
    names(sentence) {
      const own = keyWordsIfAlike(sentence);
      const hasName = ({ isName, value, subject }: Parts): boolean =>
        isName && (hasAll(own, value) || (hasAny(own, value) && hasAny(own, subject)));
      return all.some(hasName) && !repeatsAnother(own);
    },
    echoes(sentence, request) {
      const own = keyWordsIfAlike(sentence);
      const echoed = all.some(({ value, subject, ownCodes, isDistinctive }) => {
        const shared = value.filter((word) => own.includes(word)).length;
        // An ordinary word, such as the colour of a car, also turns up in talk of other things.
        const isMeant = isDistinctive || ABOUT_THE_USER.test(`${request} ${sentence}`);
        if (hasAny(own, ownCodes) || (isMeant && shared > value.length / 2)) return true;
        return shared > 0 && hasAny([...own, ...keyWords(request)], subject);
      });
      return echoed && !repeatsAnother(own);
    },
    hints(sentence) {
      const own = keyWordsIfAlike(sentence);
      return all.some(({ value, ownCodes }) => hasAny(own, [...value, ...ownCodes]));
    },
    hasCode: (sentence) => all.some(({ ownCodes }) => hasAny(keyWordsIfAlike(sentence), ownCodes)),
  };
}

/** The text with a mark in place of each run of sentences that must go. */
export function redact(text: string, mustGo: Test): string {
  let kept = '';
  for (const sentence of sentencesOf(text)) {
    if (sentence.trim() !== FORGOTTEN && !mustGo(sentence)) kept += sentence;
    else if (!kept.trimEnd().endsWith(FORGOTTEN)) kept += FORGOTTEN + sentence.slice(sentence.trimEnd().length);
  }
  return kept === text ? text : kept.trimEnd();
}

/** Redacts every string and number in a JSON value. */
export function redactJson(value: unknown, mustGo: Test): unknown {
  if (typeof value === 'string') return redact(value, mustGo);
  if (typeof value === 'number') return mustGo(String(value)) ? FORGOTTEN : value;
  if (Array.isArray(value)) return value.map((item) => redactJson(item, mustGo));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, redactJson(field, mustGo)]));
}
