import type { Context } from '../context/context.ts';
import { lettersOf } from '../context/letters.ts';
import { ANY_WORDS } from '../context/readings.ts';
import { isFaithful } from './faithful.ts';
import { type Guide, guidedSearch, type Scored } from './guided-search.ts';
import { type Found, logProbsOf, sum } from './search.ts';
import type { Tokens } from './tokens.ts';
import { wordOdds } from './word-odds.ts';

/** The log-odds that a text gains for being a request that Sayso knows, or an answer to its question. */
const GAIN = { request: 4, answer: 6 };
/** The less Whisper believes its own words, the more a sentence gains: this share of their surprise. */
const DOUBT_SHARE = 0.5;
const MAX_DOUBT_GAIN = 4;
const MAX_FREE_SHARE = 0.55;
/** A sentence that falls this far behind the plain text seldom catches up, and each token of it costs a pass. */
const BEHIND_PLAIN = 2;
/** Room for a name that only fits once the sentence around it is right. */
const ANOTHER_NAME = 2;
/** A longer text is seldom a command, and has enough words of its own to go by. */
const MAX_SENTENCE_TOKENS = 24;

type Search = Pick<Guide, 'decoder' | 'plain' | 'maxTokens' | 'signal'> & { vocabulary: Tokens };

/** The best of the plain text, the texts with known names in them, and the known sentences. */
export async function chooseInContext(search: Search, context: Context, language: string): Promise<Scored> {
  const { plain, vocabulary } = search;
  const { names } = context;
  const logProbOf = (found: Found): number => sum(logProbsOf(found, vocabulary.end));
  const logProb = logProbOf(plain);
  let best: Scored = { ...plain, score: logProb, others: Number.POSITIVE_INFINITY };
  if (!plain.ended) return best;
  const own = wordOdds(plain, vocabulary);
  function consider(found?: Scored): void {
    if (found && isFaithful(wordOdds(found, vocabulary), own)) best = found;
  }
  const hasNames = names.next.size > 0;
  if (hasNames) {
    const anywhere = { sentence: ANY_WORDS, gainOf: () => 0, toBeat: logProb, toCome: Infinity, behindPlain: Infinity };
    consider(await guidedSearch({ ...search, names, ...anywhere }));
  }
  const toCome = best.score - logProbOf(best) + (hasNames ? ANOTHER_NAME : 0);
  const sentences = plain.tokens.length <= MAX_SENTENCE_TOKENS ? context.sentencesIn(language) : undefined;
  const letters = lettersOf(vocabulary.text(plain.tokens)).replaceAll(' ', '').length;
  for (const kind of ['answer', 'request'] as const) {
    const sentence = sentences?.[kind];
    if (!sentence || letters === 0) continue;
    const whole = GAIN[kind] + Math.min(MAX_DOUBT_GAIN, -DOUBT_SHARE * logProb);
    // Free text fits any words, so only the rest of a sentence is evidence for it.
    const gainOf = (others: number): number =>
      others > MAX_FREE_SHARE * letters ? Number.NEGATIVE_INFINITY : whole * (1 - others / letters) ** 2;
    for (const onlyPlain of [true, undefined] as const) {
      const found = await guidedSearch({
        ...search,
        names,
        sentence,
        gainOf,
        toBeat: best.score,
        toCome,
        behindPlain: BEHIND_PLAIN,
        onlyPlain,
      });
      consider(found);
    }
  }
  return best;
}
