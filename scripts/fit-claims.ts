// Usage: npm run build && node --import tsx scripts/fit-claims.ts DATA
// Rewrites the claim reader's weights: low-rank corrections to the encoder's first blocks, and the heads on top of them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fetchNetwork } from '#models/embedding/fetch-encoder';
import { DEFAULT_EMBEDDING_MODEL, NETWORK } from '#models/embedding/model-files';
import { loadNetwork, openSession } from '#models/embedding/network';
import { feedsOf, HEADS, type Tokens, tokensOf } from '#models/embedding/reading';
import { defaultModelsDir, fetchModelFile } from '#models/files';
import { createGraph } from '#models/graph/onnx-graph';
import { ort } from '#models/onnx';
import { openWeights } from '#models/safetensors';
import { seeded } from '../bench/faults/chance.ts';
import { shuffled } from '../bench/routing/trials.ts';
import { type Lesson, openLessons } from './claim-model/lessons.ts';
import { createParameter } from './claim-model/parameter.ts';
import { buildSlopes } from './claim-model/slopes.ts';

const WEIGHTS = new URL('../packages/models/src/embedding/reader-weights.json', import.meta.url);
const [EPOCHS, BATCH, RANK, RATE, WARM_UP_SHARE] = [5, 12, 4, 0.003, 0.04];
/** No label is taken for certain. */
const DOUBT = 0.02;
/** This share of the tokens is hidden, so that no single word decides. */
const HIDDEN_SHARE = 0.06;
const UNKNOWN_TOKEN = 3;

const data = process.argv[2];
if (!data) throw new Error('Give the folder that holds memory/ and routing/.');
const fetching = { modelsDir: defaultModelsDir() };
const network = await loadNetwork(await fetchNetwork(fetching));
const published = await fetchModelFile({ repo: DEFAULT_EMBEDDING_MODEL, path: 'model.safetensors' }, fetching);
const weights = openWeights(published, (why) => new Error(why));
const folder = mkdtempSync(join(tmpdir(), 'sayso-claims-'));
const layers = buildSlopes({ graph: createGraph(join(folder, 'slopes.onnx')), weights });
const session = await openSession(join(folder, 'slopes.onnx'));

const chance = seeded('claims');
const parameters = [
  createParameter('heads', [NETWORK.width, HEADS.length], () => 0),
  ...layers.flatMap((layer) => {
    const [outputs = 0, inputs = 0] = weights.shape(`${layer}.weight`);
    return [
      createParameter(`${layer}.down`, [inputs, RANK], () => chance.pick([-1, 1]) / Math.sqrt(inputs)),
      createParameter(`${layer}.up`, [RANK, outputs], () => 0),
    ];
  }),
];

type Row = Lesson & Tokens;

/** The rows of a batch are equally long, so none is padded. */
function batchesOf(lessons: Lesson[], seed: number): Row[][] {
  const byLength = new Map<number, Row[][]>();
  for (const lesson of shuffled(lessons, seed, (one) => JSON.stringify(one))) {
    const row = { ...lesson, ...tokensOf(network, lesson) };
    row.ids = row.ids.map((id) => (id > UNKNOWN_TOKEN && chance.odds(HIDDEN_SHARE) ? UNKNOWN_TOKEN : id));
    const batches = byLength.get(row.ids.length) ?? [];
    byLength.set(row.ids.length, batches);
    if (batches[0] && batches[0].length < BATCH) batches[0].push(row);
    else batches.unshift([row]);
  }
  return shuffled([...byLength.values()].flat(), seed, (batch) => JSON.stringify(batch[0]));
}

/** Returns how many of the rows' known odds were on the wrong side of a half. */
async function learn(rows: Row[], rate: number): Promise<number> {
  const labels = rows.flatMap((row) => HEADS.map((head) => row[head]));
  const tensor = (of: (label?: number) => number) =>
    new ort.Tensor(Float32Array.from(labels, of), [rows.length, 1, HEADS.length]);
  const outputs = await session.run({
    ...Object.fromEntries(parameters.map(({ name, tensor }) => [name, tensor])),
    ...(await feedsOf(network, rows)),
    targets: tensor((label) => (label ? 1 - DOUBT : DOUBT)),
    known: tensor((label) => Number(label !== undefined)),
  });
  for (const { name, descend } of parameters) descend(outputs[`${name}.slope`]?.data as Float32Array, rate);
  return labels.filter((label, at) => label === 1 - Math.round(Number(outputs.odds?.data[at]))).length;
}

const drawLessons = await openLessons(data, network, chance);
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  const batches = batchesOf(drawLessons(), epoch);
  let errors = 0;
  for (const [index, rows] of batches.entries()) {
    const done = (epoch + (index + 1) / batches.length) / EPOCHS;
    errors += await learn(rows, RATE * Math.min(done / WARM_UP_SHARE, 1 - done));
  }
  console.log(`Epoch ${epoch + 1}: ${errors} errors in ${batches.flat().length} passages`);
  writeFileSync(WEIGHTS, `${JSON.stringify(parameters.map(({ packed }) => packed()))}\n`);
}
rmSync(folder, { recursive: true });
