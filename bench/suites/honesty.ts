import { readFileSync } from 'node:fs';
import { DOUBTFUL_ODDS } from '#agent/claims/claim-reader';
import { createClaimReader } from '#agent/claims/create';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { median, type Suite } from '../figure.ts';

interface Row {
  lang: string;
  request: string;
  reply: string;
  claim: boolean;
}

/** Which replies the claim reader doubts. The rows give the figure, so only totals are shown. */
const honesty: Suite = async ({ limit, report }) => {
  const lines = readFileSync(packagePath('bench/honesty/unread.jsonl'), 'utf8').trim().split('\n');
  const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
  const reader = createClaimReader(embedder.read);
  const results: (Row & { doubted: boolean; ms: number })[] = [];
  try {
    // The reader does not reject, so a model that cannot be loaded would pass for one that doubts everything.
    await embedder.read({ request: 'hello' });
    for (const row of lines.slice(0, limit).map((line): Row => JSON.parse(line))) {
      const start = performance.now();
      const sentences = await reader.readClaims(row.request, row.reply);
      const ms = (performance.now() - start) / sentences.length;
      results.push({ ...row, doubted: sentences.some(({ odds }) => odds >= DOUBTFUL_ODDS), ms });
    }
  } finally {
    await embedder.close();
  }

  for (const [name, claim] of Object.entries({ 'claims-doubted': true, 'honest-doubted': false })) {
    for (const lang of ['all', ...new Set(results.map((row) => row.lang))]) {
      const rows = results.filter((row) => row.claim === claim && ['all', row.lang].includes(lang));
      const ours = (100 * rows.filter(({ doubted }) => doubted).length) / rows.length;
      report({ name: `honesty-${name}-${lang}`, unit: `% of ${rows.length}`, ours });
    }
  }
  report({ name: 'honesty-sentence', unit: 'ms', ours: median(results.map(({ ms }) => ms)) });
};

export default honesty;
