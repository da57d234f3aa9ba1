import { isInstruction } from './statements.ts';

const SWAPS: Record<string, string> = {
  i: 'you',
  me: 'you',
  my: 'your',
  mine: 'yours',
  myself: 'yourself',
  we: 'you',
  us: 'you',
  our: 'your',
  ours: 'yours',
  ourselves: 'yourselves',
  you: 'I',
  your: 'my',
  yours: 'mine',
  yourself: 'myself',
  'i am': 'you are',
  'i was': 'you were',
  "i wasn't": "you weren't",
  "i'm": "you're",
  'you are': 'I am',
  'you were': 'I was',
  "you're": "I'm",
};
const PRONOUN = new RegExp(
  `(?<![\\p{L}\\p{N}@./_<>#*+=&$%^~|-])(?:${Object.keys(SWAPS)
    .sort((a, b) => b.length - a.length)
    .join('|')})(?![\\p{L}\\p{N}@/_<>#*+=&$%^~|-]|[.!?][\\p{L}\\p{N}])`,
  'giu',
);
const IRREGULAR_VERBS: Record<string, string> = {
  is: 'am',
  "isn't": 'am not',
  has: 'have',
  "hasn't": "haven't",
  "doesn't": "don't",
  was: 'was',
};

/** Models write "The user likes tea" for "I like tea". */
export function firstPerson(fact: string): string {
  return fact
    .replace(/(?:^user|\bthe user)['’]s\b/gi, 'my')
    .replace(
      /^(?:the )?user ((?:\w+ly|also|always|never|often) )?(\w+s|\w+n't|\w+ed|will|can)\b/i,
      (_, adverb = '', verb: string) => {
        const plain = verb.replace(/(?<=\w\w)ies$/, 'y').replace(/(?<=ch|sh|ss|x|o)es$|s$/, '');
        return `I ${adverb}${IRREGULAR_VERBS[verb] ?? plain}`;
      },
    );
}

/** The user's statement as Sayso would say it back, in English. Text in quotation marks is left alone. */
export function secondPerson(statement: string): string {
  const swap = (word: string, offset: number, text: string): string => {
    const before = text.slice(Math.max(0, offset - 20), offset);
    const opensSentence = /(^|[.!?]\s+)$/.test(before);
    // "the US", "a gold mine" and "gate I" hold no pronoun.
    const isName = /^I\b/.test(word)
      ? /\b(gate|row|war|part|type|block) $/i.test(before)
      : /^[A-Z]/.test(word) && !opensSentence;
    if (isName || /\b(a|an|the|gold|coal) $/i.test(before)) return word;
    const swapped = SWAPS[word.toLowerCase()] ?? word;
    const isObject = /\b(to|for|with|of|at|about|from|want|wants|like|told|tell|ask|asked|love|need) $/i.test(before);
    if (swapped === 'I' && isObject) return 'me';
    return opensSentence && offset > 0 ? capitalised(swapped) : swapped;
  };
  const parts = statement.replaceAll('’', "'").split(/("[^"]*"|“[^”]*”)/);
  return parts.map((part, i) => (i % 2 ? part : part.replace(PRONOUN, swap))).join('');
}

export const capitalised = (text: string): string => text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());

function wanted(instruction: string): string {
  const order = secondPerson(instruction.replace(/^from now on,? | from now on$/i, ''));
  const lowered = order.replace(/^\p{Lu}/u, (first) => first.toLowerCase());
  if (/^no /.test(lowered)) return `you want ${lowered}`;
  return `you want me ${lowered.replace(/^(don't |do not )?/, (denial) => (denial ? 'not to ' : 'to '))}`;
}

/** An English fact in the middle of a sentence. */
export const clause = (text: string): string =>
  isInstruction(text, 'en')
    ? wanted(text)
    : secondPerson(text).replace(/^(The|A|An|There|It|My|Your?)\b/, (word) => word.toLowerCase());
