import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transcriptWords } from '#language/words';
import { type Features, openingFeatures, type Weights, wordFeatures } from '#voice/listening/turn-features';
import { type Example, fit, rounded } from './fit.ts';

const SETS = ['clinc150', 'slurp'];
/** Smaller weights are most of the file and little of the result. */
const LEAST_WEIGHT = 0.5;

/** The features of each place in a request, with those of the place that is to be recognised first. */
type Places = (words: string[]) => Features[];

const endings: Places = (words) => words.map((_, cut) => wordFeatures(words.slice(0, words.length - cut)));
const openings: Places = (words) => words.map((_, start) => openingFeatures(words.slice(start)));

/** Learns one place in a request against all the others. The two weigh the same, so words that say nothing score 0. */
function learn(requests: string[][], places: Places): Weights {
  const examples = new Map<string, Example>();
  for (const words of requests) {
    for (const [index, features] of places(words).entries()) {
      const isTrue = index === 0;
      const key = `${isTrue} ${Object.keys(features)}`;
      const weight = (examples.get(key)?.weight ?? 0) + (isTrue ? 1 : 1 / (words.length - 1));
      examples.set(key, { features, isTrue, weight });
    }
  }
  return rounded(fit([...examples.values()], { penalty: 2, steps: 80 }), LEAST_WEIGHT);
}

/** How written English requests end, and how they begin. */
export async function trainWords(data: string): Promise<{ words: Weights; openings: Weights }> {
  const files = await Promise.all(SETS.map((set) => readFile(join(data, 'routing', `${set}.jsonl`), 'utf8')));
  const lines = files.flatMap((file) => file.split('\n').filter(Boolean));
  const requests = lines.map((line) => transcriptWords(JSON.parse(line).text));
  return { words: learn(requests, endings), openings: learn(requests, openings) };
}
