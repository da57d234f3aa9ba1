import { has } from '../grammar.ts';
import { splitValue } from '../statements.ts';
import type { Fact } from '../tables.ts';
import { keyWords, sentencesOf } from '../words.ts';
import { aroundSecretWords, codesIn, hasCodeForm, isSurelyCode, namesSecret, surelyNamesSecret } from './signs.ts';

/** A statement that gives a password, a code or a number. */
export interface Confidence {
  text: string;
  /** As they are written in it. There may be none, where only its meaning shows it to be a secret. */
  values: string[];
  /** False if it only has something of the form of a code, as an address or the model of a car may. */
  isSure: boolean;
  /** It was said amid other things, so its words need not be what it is of. */
  isInPassing?: boolean;
}

/** What stands in a prompt where a value was. */
export const WITHHELD = '[withheld]';
/** A sentence with more key words is about more than the code in it. */
const SHORT_WORDS = 8;
/** As many as "remember my bank card PIN is 4471" has. */
const PLAIN_WORDS = 5;
const CLAUSE_END = /[,;] | (?:and|but|so|und|aber|y|pero|et|mais) |[.。]?\s*$/;
/** What follows the word in "password: otter" and "I changed my password to otter". */
const GIVEN = /^(?:['’]s|(?: is)?\s*[:=]| to(?= \S+\s*$))\s*(\S+?)[.,;]?(?:\s|$)/;
const NEXT_WORDS = /^\S*(?:\s+\S+){0,3}/;
/** A card, an account or a passport has such a number, whatever it is called. */
const LONG_CODE = /\p{Nd}(?:[ -]?\p{Nd}){5}|\p{Lu}\p{Nd}{4}/u;

/** What a sentence says that a named secret is. */
function namedValues(sentence: string): string[] {
  if (!namesSecret(sentence)) return [];
  const { subject = '', value = '' } = splitValue(sentence) ?? {};
  const isFirst = surelyNamesSecret(value) && !namesSecret(subject) && /^\S+ \S+ $/.test(subject);
  const stated = namesSecret(subject) ? value.split(CLAUSE_END, 1) : isFirst ? subject.split(' ', 1) : [];
  const given = aroundSecretWords(sentence)
    .slice(1)
    .flatMap((after) => GIVEN.exec(after)?.[1] ?? []);
  return [...stated, ...given].filter((one) => keyWords(one).length > 0 && !namesSecret(one));
}

/** Until a fact has its topic, its form decides. */
export const mayBeSecret = ({ topic, text }: Pick<Fact, 'topic' | 'text'>): boolean =>
  topic ? topic === 'secret' : namesSecret(text) || hasCodeForm(text);

/** What a fact that may be a secret gives away. */
export function confidenceOf(text: string): Confidence {
  const named = sentencesOf(text).flatMap(namedValues);
  const codes = codesIn(text);
  const isByMeaning = codes.length === 0 && !namesSecret(text);
  const isNamed = named.length > 0 || surelyNamesSecret(text) || (codes.length > 0 && namesSecret(text));
  const isSure = isNamed || isByMeaning || codes.some(isSurelyCode) || has('unlocking', text);
  return { text, values: [...new Set([...named, ...codes])], isSure };
}

/**
 * The secrets that any text gives, whether or not they were saved as facts. The message `before` it may be what names one,
 * as "what is my PIN?" does for "4471".
 */
export function confidencesIn(text: string, before = ''): Confidence[] {
  const isShort = (sentence: string): boolean => keyWords(sentence).length <= SHORT_WORDS;
  const sentences = [before, ...sentencesOf(text)];
  return sentences.flatMap((sentence, index): Confidence[] => {
    if (index === 0) return [];
    const isSurelyNamed = surelyNamesSecret(sentence);
    const isCode = (piece: string): boolean => isSurelyNamed || /\p{Nd}/u.test(piece);
    const codes = codesIn(sentence).filter(isCode);
    if (codes.length === 0 && !isSurelyNamed) return [];
    const next = aroundSecretWords(sentence)
      .slice(1)
      .flatMap((after) => codesIn(NEXT_WORDS.exec(after)?.[0] ?? '').filter(isCode));
    const named = namedValues(sentence).filter((value) => isSurelyNamed || codes.some((one) => value.startsWith(one)));
    const isOfAll = isSurelyNamed || (isShort(sentence) && (namesSecret(sentence) || has('unlocking', sentence)));
    const values = [...new Set([...named, ...(isOfAll ? codes : next)])];
    const isInPassing = keyWords(sentence).length > PLAIN_WORDS;
    if (values.length > 0) return [{ text: sentence, values, isSure: true, isInPassing }];
    const naming = [sentences[index - 1] ?? '', before].find((one) => namesSecret(one) && isShort(one));
    if (naming && codes.length > 0 && isShort(sentence)) return [{ text: naming, values: codes, isSure: true }];
    const long = codes.filter((code) => isSurelyCode(code) && LONG_CODE.test(code));
    return long.length > 0 ? [{ text: sentence, values: long, isSure: false }] : [];
  });
}

/** It finds a value in any case, and a code however its characters are grouped. */
function patternOf(value: string): RegExp {
  const parts = value.match(/\p{Nd}/u.test(value) ? /[\p{L}\p{N}]/gu : /[\p{L}\p{M}]+/gu) ?? ['(?!)'];
  const edge = '[\\p{Ll}\\p{Lu}\\p{N}]';
  return new RegExp(`(?<!${edge})${parts.join('[^\\p{L}\\p{N}\\n]{0,3}')}(?!${edge})`, 'giu');
}

/** The text with something else in the place of each value. */
export const masked = (text: string, values: string[], standIn = (_value: string): string => WITHHELD): string =>
  values
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replace(patternOf(value), () => standIn(value)), text);

/** A text without the secrets that it plainly gives. */
export const withoutSecrets = (text: string): string =>
  masked(
    text,
    confidencesIn(text).flatMap(({ values, isSure }) => (isSure ? values : [])),
  );

/** What a secret is said to be of: the key words of "my locker code is 4417" but for the code. */
export const subjectOf = ({ text, values }: Confidence): string => masked(text, values, () => '').trim();

/** The key words that tell one secret from another, such as "locker". */
export const tellingWords = (text: string): string[] => keyWords(aroundSecretWords(text).join(' '));
