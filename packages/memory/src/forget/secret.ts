import { FORGOTTEN } from '#protocol/memory-words';
import { isOfSomeoneElse, splitValue } from '../statements.ts';
import { keyWords, NEGATION, sentencesOf } from '../words.ts';

const PERSONAL = /\b(?:i|me|my|we|our|you|your|user)\b/i;
/** A password or a number that means nothing else. Years, round amounts and quantities such as 10pm do. */
const CODE = /^(?!(?:19|20)\d\d$|\d+00$|\d+[a-z]{1,4}$)(?=.*\d).{4,}$/;
/** The value of one of these gives it away without its subject. */
const PASSWORD_OR_ADDRESS = /\bpass(?:word|phrase) is (?=.{6})|\baddress is (?=.*[\d@])/i;
const ANCHOR_LETTERS = 5;
/** How many other key words may stand among a statement's own. */
const SPARE_WORDS = 4;

type Test = (sentence: string) => boolean;

/** Recognises the statements that are being forgotten in other texts. */
export interface Secret {
  /**
   * The sentence gives one away: it has all its key words together, or a code from it. `question` may supply the subject, as
   * "where is the key?" does for "under the mat".
   */
  tells(sentence: string, question?: string): boolean;
  /** It has a word of what one says. That is enough for a text that was written with the statement in view. */
  hints: Test;
  /** `ilike` patterns. A text that `tells` matches all of those in one group. */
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

export function secretOf(statements: string[]): Secret {
  const parts = statements.flatMap((text) => {
    const words = keyWords(text).filter((word) => word !== NEGATION);
    const said = keyWords(splitValue(text)?.value ?? '').filter((word) => word !== NEGATION);
    const value = said.length > 0 ? said : words.slice(-1);
    // So few words turn up by chance.
    const needsPerson = words.length === 1 || (words.length === 2 && PERSONAL.test(text));
    return words.length === 0 ? [] : { text, words, value, needsPerson };
  });
  const ungrouped = (text: string): string[] => keyWords(text.replace(/(?<=\d)[ -](?=\d)/g, ''));
  const codes = parts.flatMap(({ text, words }) =>
    [...new Set([...words, ...ungrouped(text)])].filter((word) => CODE.test(word)),
  );
  const patterns = [...parts.map(({ value }) => value), ...codes.map((code) => [code])].map((group) =>
    group.map(patternOf),
  );
  // Stemming is slow, and most sentences have no word that is even like one of these.
  const likeness = new RegExp(patterns.flat().join('|').replaceAll('%', '').replaceAll('_', '.'), 'iu');
  return {
    patterns,
    tells(sentence, question = '') {
      if (!likeness.test(sentence)) return false;
      const own = keyWords(sentence);
      if (codes.some((code) => own.includes(code))) return true;
      return parts.some(({ text, words, value, needsPerson }) => {
        if (!hasAll(own, value) || isOfSomeoneElse(sentence, text)) return false;
        if (PASSWORD_OR_ADDRESS.test(text) && areClose(own, value)) return true;
        if (hasAll(own, words)) return needsPerson ? isSaidOfSomeone(sentence, words) : areClose(own, words);
        const isAnswer = own.length <= value.length + 1 && hasAll([...own, ...keyWords(question)], words);
        return isAnswer && (!needsPerson || PERSONAL.test(question));
      });
    },
    hints(sentence) {
      const own = keyWords(sentence);
      return [...codes, ...parts.flatMap(({ value }) => value)].some((word) => own.includes(word));
    },
  };
}

/** The text with a mark in place of each run of sentences that must go. */
export function redact(text: string, mustGo: Test): string {
  let kept = '';
  for (const sentence of sentencesOf(text)) {
    if (sentence.trim() === FORGOTTEN || !mustGo(sentence)) kept += sentence;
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
