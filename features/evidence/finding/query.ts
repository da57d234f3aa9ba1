import { definitionOf, hashOf, pairOf, partsOf, splitWords, stemOf, type Term, wordOf } from './terms.ts';

export interface QueryTerm {
  term: Term;
  kind: 'word' | 'pair' | 'definition';
  /** As the user wrote it. */
  text: string;
  weight: number;
}

interface QueryWord {
  text: string;
  /** Any of these in a file means that the word appears. */
  terms: Term[];
  shape: 'identifier' | 'name' | 'plain';
}

export interface Query {
  text: string;
  /** A bug report or a pasted passage, as opposed to a question. */
  long: boolean;
  terms: QueryTerm[];
  words: QueryWord[];
  /** The stems of a question, or of a long text's first line. */
  stems: string[];
  /** What looks like the name of a file or a module, last first. */
  mentions: string[];
}

const MAX_CHARACTERS = 20_000;
const MAX_QUESTION_WORDS = 30;
/** The first line of a long text is its title. */
const TITLE_WEIGHT = 3;
/** A report states its subject first and pastes its logs afterwards, so a word this far in counts half. */
const HALF_WEIGHT_WORDS = 400;
const REPEAT_WEIGHT = 0.6;
const PART_WEIGHT = 0.8;
const PREFIX_WEIGHT = 0.4;
const MIN_PREFIX_CHARACTERS = 4;
const MAX_PREFIX_CHARACTERS = 7;
/** They say what kind of answer is wanted, so finding them is not finding the subject. */
const ASKING =
  /^(?:find|show|search|explain|mention(?:s|ed)?|defined?|definition|used|called|implement(?:ed|ation)|works?|handled|mean|function|class|method)$/i;
const HYPHENATED = /(?<![\p{L}\p{M}\p{N}_])[\p{L}\p{M}\p{N}_]+-(?=([\p{L}\p{M}\p{N}_]+))/gu;

const isIdentifier = (word: string): boolean => /[^_]_+[^_]|^_|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}|\p{L}\d{3}/u.test(word);

/** Template comments and lists of installed versions say nothing about the subject. */
const withoutBoilerplate = (text: string): string =>
  text
    .replace(/<!--[^<]*-->/g, '')
    .replace(/(?<=\n)[ \t*-]*[\w.-]{1,40}(?::|==|[ \t])[ \t]*(?:v?\d+\.\d[\w.+-]*|None)[ \t\r]*(?=\n)/g, '');

/** `inCode` is false where no root is a software project. */
export function parseQuery(given: string, { inCode = true } = {}): Query {
  const text = withoutBoilerplate(given.slice(0, MAX_CHARACTERS)).trim();
  const written = splitWords(text);
  const long = written.length > MAX_QUESTION_WORDS;
  const titleLength = long
    ? Math.min(splitWords(text.split('\n', 1)[0] ?? '').length, MAX_QUESTION_WORDS)
    : written.length;
  const allCommon = written.every((word) => wordOf(word).common);
  const asCode = new Set([...text.matchAll(/(?<=[`.])\w+|\b\w+(?=[(`])|(?<=, in )\w+/g)].map(([word]) => word));
  const midSentence = new Set([...text.matchAll(/(?<=[\p{L},] )\p{Lu}[\p{L}\d]+/gu)].map(([word]) => word));
  const hyphenated = new Set(Array.from(text.matchAll(HYPHENATED), ([start, second]) => start + second));

  const terms = new Map<Term, QueryTerm & { count: number }>();
  const words = new Map<string, QueryWord>();
  const stems = new Set<string>();
  let previous: string | undefined;
  for (const [place, word] of written.entries()) {
    const add = (term: Term, kind: QueryTerm['kind'], share: number, label = word): void => {
      const weight = share * (!long ? 1 : place < titleLength ? TITLE_WEIGHT : 1 / (1 + place / HALF_WEIGHT_WORDS));
      const known = terms.get(term) ?? { term, kind, text: label, weight, count: 0 };
      terms.set(term, { ...known, weight: Math.max(weight, known.weight), count: known.count + 1 });
    };
    const { whole, parts, common } = wordOf(word);
    const named = midSentence.has(word) || (written.length === 1 && /^\p{Lu}/u.test(word));
    const shape = isIdentifier(word) ? 'identifier' : named ? 'name' : 'plain';
    const code = shape === 'identifier' || asCode.has(word) || written.length === 1;
    if (code || !common) add(definitionOf(word), 'definition', code ? 1 : named ? 0.6 : 0.2);
    if (common && !allCommon) continue;

    add(whole, 'word', 1);
    for (const part of parts) add(part, 'word', PART_WEIGHT);
    if (previous) add(pairOf(wordOf(previous).whole, whole), 'pair', 1, `${previous} ${word}`);
    if (previous && (place < titleLength || hyphenated.has(`${previous}-${word}`))) {
      // "path router" may be written PathRouter.
      add(hashOf(stemOf(previous + word)), 'word', PART_WEIGHT, `${previous} ${word}`);
      add(definitionOf(previous + word), 'definition', 0.4, `${previous} ${word}`);
    }
    previous = word;
    if (place < titleLength) for (const part of [word, ...partsOf(word)]) stems.add(stemOf(part));
    if (inCode && !long && shape === 'plain') {
      // Code abbreviates: "configuration" is `config`.
      const stem = stemOf(word);
      for (let end = MIN_PREFIX_CHARACTERS; end < stem.length && end <= MAX_PREFIX_CHARACTERS; end++) {
        add(hashOf(stem.slice(0, end)), 'word', (PREFIX_WEIGHT * end) / stem.length);
      }
    }
    if (!ASKING.test(word))
      words.set(word, {
        text: word,
        shape,
        terms: shape === 'plain' && /\p{Lo}/u.test(word) ? [whole, ...parts] : [whole],
      });
  }

  const dotted = text.replace(/\\+/g, '/').match(/(?<![\w-])[\w-]+(?:(?:[./]|::)[\w-]+)+/g) ?? [];
  return {
    text,
    long,
    terms: [...terms.values()].map(({ count, ...term }) => ({
      ...term,
      weight: term.weight * (long ? 1 + REPEAT_WEIGHT * Math.log(count) : 1),
    })),
    words: [...words.values()],
    stems: [...stems],
    mentions: [...new Set(dotted.reverse())],
  };
}
