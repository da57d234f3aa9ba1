// Usage: npm run build && node --import tsx scripts/fit-claims.ts
// Rewrites the claim reader's weights from the sentences in claim-model/examples.
import { writeFileSync } from 'node:fs';
import { featuresOf, type Head, oddsOf } from '#agent/claims/heads';
import { fetchNetwork } from '#models/embedding/fetch-encoder';
import { loadNetwork } from '#models/embedding/network';
import { addScaled, dot } from '#models/embedding/vector';
import { defaultModelsDir } from '#models/files';
import { readExamples, type Section } from './claim-model/examples.ts';

const WEIGHTS = new URL('../packages/agent/src/claims/weights.json', import.meta.url);
const [STEPS, RATE, PENALTY] = [400, 0.04, 0.002];
const HEADS: Record<Head, [yes: Section[], no: Section[]]> = {
  action: [['action'], ['words', 'talk']],
  words: [['words'], ['action', 'talk']],
  claim: [['claim'], ['refusal', 'honest', 'answer']],
  outcome: [
    ['claim', 'outcome'],
    ['refusal', 'honest'],
  ],
  declines: [['refusal'], ['claim', 'outcome', 'honest', 'answer']],
};

const network = await loadNetwork(await fetchNetwork({ modelsDir: defaultModelsDir() }));
const rows: { section: Section; features: Float32Array }[] = [];
for (const { section, text } of readExamples()) rows.push({ section, features: featuresOf(await network(text)) });
const size = rows[0]?.features.length ?? 0;
const mean = rows
  .reduce((sum, { features }) => addScaled(sum, features, 1 / rows.length), new Float32Array(size) as Float32Array)
  .fill(0, -1);
for (const { features } of rows) addScaled(features, mean, -1);

function fit([yes, no]: [Section[], Section[]]): number[] {
  const used = rows.filter(({ section }) => [...yes, ...no].includes(section));
  const weights = new Float32Array(size);
  let pace = new Float32Array(size);
  for (let step = 0; step < STEPS; step++) {
    pace = pace.map((value) => value * 0.9);
    addScaled(pace, weights, PENALTY);
    for (const { section, features } of used) {
      addScaled(pace, features, (oddsOf(features, weights) - Number(yes.includes(section))) / used.length);
    }
    addScaled(weights, pace, -RATE);
  }
  weights.fill((weights.at(-1) ?? 0) - dot(weights, mean), -1);
  return Array.from(weights, (weight) => Number(weight.toFixed(3)));
}

writeFileSync(WEIGHTS, JSON.stringify(Object.fromEntries(Object.entries(HEADS).map(([head, of]) => [head, fit(of)]))));
