import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transcriptWords } from '#language/words';
import { type Weights, wordFeatures } from '#voice/listening/turn-features';
import { type Example, fit, rounded } from './fit.ts';

const SETS = ['clinc150', 'slurp'];
/** Smaller weights are most of the file and little of the result. */
const LEAST_WEIGHT = 0.5;

/** Learns whole requests against their prefixes. The two weigh the same, so words that say nothing score 0. */
export async function trainWords(data: string): Promise<Weights> {
  const examples = new Map<string, Example>();
  for (const set of SETS) {
    const lines = (await readFile(join(data, 'routing', `${set}.jsonl`), 'utf8')).split('\n').filter(Boolean);
    for (const words of lines.map((line) => transcriptWords(JSON.parse(line).text))) {
      for (let length = 1; length <= words.length; length++) {
        const ended = length === words.length;
        const features = wordFeatures(words.slice(0, length));
        const key = `${ended} ${Object.keys(features)}`;
        const weight = (examples.get(key)?.weight ?? 0) + (ended ? 1 : 1 / (words.length - 1));
        examples.set(key, { features, ended, weight });
      }
    }
  }
  return rounded(fit([...examples.values()], { penalty: 2, steps: 80 }), LEAST_WEIGHT);
}
