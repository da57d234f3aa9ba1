import { posix } from 'node:path';
import { dot } from '#models/embedding/vector';
import { stemsOf } from '../overlap.ts';
import type { Passage } from '../protocol.ts';
import type { Asking } from './asking.ts';
import { sentencesOf } from './sentences.ts';

type Text = Pick<Passage, 'path' | 'title' | 'text'>;

export interface RankedSentence<Item = Text> {
  item: Item;
  quote: string;
  /** Where it starts in the item. */
  at: number;
  worth: number;
  /** It has words or the meaning of the question. Every sentence is relevant to a request for the gist. */
  isRelevant: boolean;
}

const EMBEDDED = 60;
const HEADING_WEIGHT = 0.5;
/** Of the question's words, weighed by their rarity. */
const RELEVANT_SHARE = 0.3;
const RELEVANT_SIMILARITY = 0.35;
const PASSAGE_RANK_WEIGHT = 0.1;
const ASKS_FOR_GIST = /\b(summar|sum up|overview|gist|main points|what(['’]s| is) (in )?(this|it)\b)/i;

/** A few words with no figure and no full stop, as a PDF's headings are. They match well, and say nothing. */
const LABEL = /^\p{L}+( \p{L}+){0,3}:?$/u;

const byWorth = (a: RankedSentence, b: RankedSentence): number => b.worth - a.worth;

/** The question, less any word that names a file: "lease" says which file, and not which sentence. */
function topicOf(question: string, items: Text[]): string {
  const names = stemsOf(items.map(({ path }) => posix.basename(path)).join(' '));
  const rest = question.replace(/[\p{L}\p{M}\p{N}_]+/gu, (word) =>
    [...stemsOf(word)].some((stem) => names.has(stem)) ? '' : word,
  );
  return stemsOf(rest).size > 0 ? rest : question;
}

function byWords<Item extends Text>(topic: string, items: Item[]): RankedSentence<Item>[] {
  const sentences = items.flatMap((item, rank) => {
    const heading = stemsOf(item.title);
    return sentencesOf(item)
      .map(({ start, end }) => ({ item, rank, heading, at: start, quote: item.text.slice(start, end) }))
      .filter(({ quote }) => /[\p{L}\p{N}]/u.test(quote) && !item.title.endsWith(quote.replace(/^#+\s*/, '')))
      .map((sentence) => ({ ...sentence, own: stemsOf(sentence.quote) }));
  });
  const weights = [...stemsOf(topic)].map((stem) => {
    const having = sentences.filter(({ own, heading }) => own.has(stem) || heading.has(stem)).length;
    return { stem, weight: Math.log(1 + sentences.length / Math.max(1, having)) };
  });
  const whole = weights.reduce((sum, { weight }) => sum + weight, 0);
  return sentences.map(({ own, heading, rank, ...sentence }) => {
    const has = (stem: string): number => (own.has(stem) ? 1 : Number(heading.has(stem)) * HEADING_WEIGHT);
    const share = weights.reduce((sum, { stem, weight }) => sum + (weight * has(stem)) / whole, 0);
    return { ...sentence, worth: share + PASSAGE_RANK_WEIGHT / (1 + rank), isRelevant: share >= RELEVANT_SHARE };
  });
}

/** The admitted sentences, those first that are nearest to the question in words and in meaning. */
export async function rankSentences<Item extends Text>({
  question,
  admitted,
  embedder,
  shelf,
}: Pick<Asking, 'question' | 'embedder' | 'shelf'> & { admitted: Item[] }): Promise<RankedSentence<Item>[]> {
  const topic = topicOf(question, admitted);
  const all = byWords(topic, admitted).toSorted(byWorth);
  const telling = all.filter(({ quote }) => !LABEL.test(quote));
  // In a list, a label may be all that has a word of the question.
  const ranked = (telling.some(({ worth }) => worth > PASSAGE_RANK_WEIGHT) ? telling : all).slice(0, EMBEDDED);
  if (ASKS_FOR_GIST.test(question)) return ranked.map((sentence) => ({ ...sentence, isRelevant: true }));
  if (!embedder) return ranked;

  const texts = ranked.map(({ item, quote }) => `${item.title.split(' > ').at(-1)}: ${quote}`);
  const [asked, ...vectors] = await embedder.embed([topic, ...texts], { signal: shelf.signal });
  return ranked
    .map(({ worth, isRelevant, ...sentence }, index) => {
      const similarity = dot(asked as Float32Array, vectors[index] as Float32Array);
      return { ...sentence, worth: worth + similarity, isRelevant: isRelevant || similarity >= RELEVANT_SIMILARITY };
    })
    .toSorted(byWorth);
}
