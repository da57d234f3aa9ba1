import { tidy } from '../context/letters.ts';
import type { NamePart } from '../context/names.ts';
import { firstReading, goOn, type Reading } from '../context/readings.ts';
import type { Beginning } from '../context/sentences.ts';
import { likelyTokens } from './likely-tokens.ts';
import type { Decoder, Step } from './network.ts';
import { type Found, logProbsOf } from './search.ts';
import type { Tokens } from './tokens.ts';

const WIDTH = 5;
/** A text that is this far behind the best of its length is given up. */
const BEHIND = 5;
/** About the most that one token adds to what a name gains. */
const MOST_FOR_TOKEN = 5;
/** Once a text has ended, a longer one is followed only if the rest of a name could still put it ahead. */
const LATE_GAIN = 2;
const MAX_READINGS = 8;
/** Against the plain text's letters. Leaving words out would rid a text of their doubt, and adding names would gain. */
const LENGTH = { least: 0.7, most: 1.3, spare: 6 };
/** A text that fits the same audio has at most this many tokens more than the plain one. */
const SPARE_TOKENS = 8;

export interface Guide {
  decoder: Decoder;
  vocabulary: Pick<Tokens, 'end' | 'suppressed' | 'lettersOf'>;
  /** What greedy decoding found. Its steps are used again, so a search that never leaves it runs no pass. */
  plain: Found;
  names: NamePart;
  sentence: Beginning;
  /** What a sentence gains, given how many of its letters are free text. It never grows with that number. */
  gainOf(others: number): number;
  /** The score that a text has to beat. */
  toBeat: number;
  /** What names that are still to come may add to a text's score. */
  toCome: number;
  /** How far a text may fall behind as many tokens of the plain one. */
  behindPlain: number;
  /** Scores the plain text alone, which takes no pass. */
  onlyPlain?: true;
  maxTokens: number;
  signal?: AbortSignal;
}

export interface Scored extends Found {
  /** Its log-probability, plus what it gains for being expected. */
  score: number;
  /** How many of its letters are in no name and no word of the sentence's own. */
  others: number;
}

interface Text {
  tokens: number[];
  steps: Step[];
  letters: string;
  logProb: number;
  readings: Reading[];
  /** Its score if the name and the sentence that it is in come to an end. */
  hope: number;
}

/**
 * A beam search for the best text that is a sentence, with a gain for each name in it. It takes a token other than
 * Whisper's first choice only to spell a name or a word of the sentence, so it cannot change any other word.
 */
export async function guidedSearch(guide: Guide): Promise<Scored | undefined> {
  const { decoder, vocabulary, plain, names, gainOf, signal } = guide;
  const { end, lettersOf } = vocabulary;
  const worth = ({ gained, others }: Reading): number => gained + gainOf(others);
  const hopeOf = (reading: Reading): number =>
    worth(reading) + (typeof reading.within === 'object' ? reading.within.gain : 0);
  let best: Scored | undefined;

  function read(before: string, from: Reading[], added: string, isFree: boolean): Pick<Text, 'letters' | 'readings'> {
    let [letters, readings] = [before, from];
    for (const letter of added) {
      if (letter === ' ' && letters.endsWith(' ')) continue;
      const next: Reading[] = [];
      for (const reading of readings) goOn(reading, letter, names, isFree, next);
      readings = next.length > 1 ? distinct(next.sort((a, b) => hopeOf(b) - hopeOf(a))) : next;
      if (readings.length === 0) break;
      letters += letter;
    }
    return { letters, readings };
  }

  function finish({ tokens, steps, letters, logProb, readings }: Text, endLogProb: number): void {
    const { length } = letters.trim();
    if (length < LENGTH.least * plainLetters || length > LENGTH.most * plainLetters + LENGTH.spare) return;
    for (const reading of read(letters, readings, ' ', false).readings) {
      const score = logProb + endLogProb + worth(reading);
      const isBest = reading.sentence.isWhole && !reading.within && score > (best?.score ?? guide.toBeat);
      if (isBest) best = { tokens, steps, ended: true, score, others: reading.others };
    }
  }

  /** Adds a text's continuations, but for those that cannot reach `least`. */
  function longer(text: Text, least: number, into: Map<string, Text>): void {
    const { tokens, steps } = text;
    const step = steps.at(-1) as Step;
    const { next } = step;
    const likely = likelyTokens(step, vocabulary, tokens.length > 0);
    const first = likely[0] as number;
    if (first === end) finish(text, next[end] as number);
    const spelling = text.readings.filter(({ within }) => within && within !== 'other');
    const mayTurn =
      first === end || lettersOf(first).startsWith(' ')
        ? text.readings
        : text.readings.filter(({ within }) => within !== 'other');
    for (const token of guide.onlyPlain ? [first] : likely) {
      if (text.hope + (next[token] as number) + MOST_FOR_TOKEN < least) break;
      if (token === end) continue;
      const added = lettersOf(token);
      const from = token === first ? text.readings : added.trim() ? mayTurn : spelling;
      const { letters, readings } = read(text.letters, from, added, token === first);
      if (!readings[0]) continue;
      const logProb = text.logProb + (next[token] as number);
      const hope = logProb + hopeOf(readings[0]);
      if (hope <= (into.get(letters)?.hope ?? Number.NEGATIVE_INFINITY)) continue;
      into.set(letters, { tokens: [...tokens, token], steps, letters, logProb, readings, hope });
    }
  }

  plain.steps.forEach(remember);
  const plainLetters = tidy(plain.tokens.map(lettersOf).join('')).length;
  const plainLogProbs = logProbsOf(plain, end);
  let plainSoFar = 0;
  const readings = [firstReading(guide.sentence)];
  let beam: Text[] = [
    { tokens: [], steps: plain.steps.slice(0, 1), letters: ' ', logProb: 0, readings, hope: gainOf(0) },
  ];
  for (
    let length = Math.min(guide.maxTokens, plain.tokens.length + SPARE_TOKENS);
    length > 0 && beam.length > 0;
    length--
  ) {
    plainSoFar += plainLogProbs[beam[0]?.tokens.length ?? 0] ?? 0;
    const least = (): number =>
      Math.max(plainSoFar - guide.behindPlain, best ? best.score - LATE_GAIN : guide.toBeat - guide.toCome);
    const found = new Map<string, Text>();
    for (const text of beam) longer(text, least(), found);
    const ranked = [...found.values()].sort((a, b) => b.hope - a.hope).slice(0, WIDTH);
    beam = ranked.filter(({ hope }) => hope > Math.max(least(), (ranked[0]?.hope ?? 0) - BEHIND));
    signal?.throwIfAborted();
    beam = await fed(beam, decoder);
  }
  return best;
}

/** The steps that any search has taken after a step, by token. The searches of one window often try the same words. */
const taken = new WeakMap<Step, Map<number, Step>>();

function remember(step: Step): void {
  if (step.before) taken.set(step.before, (taken.get(step.before) ?? new Map()).set(step.token, step));
}

/** The texts with a step for their last tokens. */
async function fed(texts: Text[], decoder: Decoder): Promise<Text[]> {
  const stepOf = ({ tokens, steps }: Text): Step | undefined =>
    taken.get(steps.at(-1) as Step)?.get(tokens.at(-1) as number);
  const branches = texts
    .filter((text) => !stepOf(text))
    .map(({ steps, tokens }) => ({ after: steps.at(-1), tokens: tokens.slice(-1) }));
  if (branches.length > 0) (await decoder.feed(branches)).flat().forEach(remember);
  return texts.map((text) => ({ ...text, steps: [...text.steps, stepOf(text) as Step] }));
}

/** The first of the readings that would go on alike. */
function distinct(readings: Reading[]): Reading[] {
  const isFirst = ({ sentence, within }: Reading, index: number): boolean =>
    readings.findIndex((other) => other.sentence === sentence && other.within === within) === index;
  return readings.filter(isFirst).slice(0, MAX_READINGS);
}
