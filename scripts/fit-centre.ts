// Usage: npm run build && node --import tsx scripts/fit-centre.ts DATA
// Rewrites the mean of the default encoder's vectors. Stored vectors depend on it, so it changes only with the model.
import { writeFileSync } from 'node:fs';
import { passages } from '#features/memory/recall/passage-vectors';
import { fetchNetwork } from '#models/embedding/fetch-encoder';
import { NETWORK } from '#models/embedding/model-files';
import { loadNetwork } from '#models/embedding/network';
import { addScaled } from '#models/embedding/vector';
import { defaultModelsDir } from '#models/files';
import { readQuestions } from '../bench/memory/longmemeval.ts';
import { readExamples } from './claim-model/examples.ts';

const CENTRE = new URL('../packages/models/src/embedding/centre.json', import.meta.url);

const data = process.argv[2];
if (!data) throw new Error('Give the folder that holds memory/.');
const network = await loadNetwork(await fetchNetwork({ modelsDir: defaultModelsDir() }));

const short = readExamples().filter(({ section }) => ['action', 'words', 'talk', 'answer'].includes(section));
const chat = readQuestions(data).flatMap(({ messages }) => messages.flatMap(({ text, role }) => passages(text, role)));
const kinds = [
  { share: 0.65, texts: short.map(({ text }) => text) },
  { share: 0.35, texts: chat.filter((_, index) => index % 200 === 0) },
];
const centre = new Float32Array(NETWORK.width);
for (const { share, texts } of kinds) {
  for (const text of texts) addScaled(centre, await network.summarise(text), share / texts.length);
}
writeFileSync(CENTRE, `${JSON.stringify(Array.from(centre, (value) => Number(value.toFixed(4))))}\n`);
