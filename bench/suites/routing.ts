import { createRouter, type Route } from '#agent/tasks/router';
import type { Embedder } from '#models/embedder';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { dot } from '#models/embedding/vector';
import { defaultModelsDir } from '#models/files';
import { type BenchContext, median, percentile, type Suite } from '../figure.ts';
import { draw, OUT_OF_SCOPE, type Row, readRows, shuffled, type Trial, withRequests } from '../routing/trials.ts';

type Select = (text: string) => Promise<Pick<Route, 'task' | 'confident'> & { similarity?: number }>;
type Answer = Awaited<ReturnType<Select>> & { intent: string; ms: number };

const OTHER_DRAWS = 2;
const SMALL_CATALOGS = 10;
const PEER = 'nearest neighbour';

async function nearestNeighbour(tasks: Trial['tasks'], embedder: Embedder): Promise<Select> {
  const examples = tasks.flatMap(({ name, description, examples }) =>
    [description, ...examples].map((text) => ({ name, text })),
  );
  const vectors = await embedder.embed(examples.map(({ text }) => text));
  return async (text) => {
    const [query] = (await embedder.embed([text])) as [Float32Array];
    const similarities = vectors.map((vector) => dot(query, vector));
    const similarity = Math.max(...similarities);
    return { task: examples[similarities.indexOf(similarity)]?.name ?? '', confident: false, similarity };
  };
}

async function answer(select: Select, requests: Row[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { text, intent } of requests) {
    const start = performance.now();
    answers.push({ ...(await select(text)), intent, ms: performance.now() - start });
  }
  return answers;
}

const inScope = (answers: Answer[]): Answer[] => answers.filter(({ intent }) => intent !== OUT_OF_SCOPE);
const percent = (answers: Answer[], holds: (answer: Answer) => boolean): number =>
  (100 * answers.filter(holds).length) / answers.length;
const isRight = ({ task, intent }: Answer): boolean => task === intent;

const SHARES: Record<string, (answers: Answer[]) => number> = {
  right: (answers) => percent(inScope(answers), isRight),
  confident: (answers) => percent(inScope(answers), ({ confident }) => confident),
  'right-when-confident': (answers) =>
    percent(
      inScope(answers).filter(({ confident }) => confident),
      isRight,
    ),
  'out-of-scope-not-confident': (answers) =>
    percent(
      answers.filter(({ intent }) => intent === OUT_OF_SCOPE),
      ({ confident }) => !confident,
    ),
};

/** The peer has no confidence of its own, so it gets the similarity at which it is confident as often as the router. */
function asConfidentAs(ours: Answer[], peer: Answer[]): Answer[] {
  const share = percent(inScope(ours), ({ confident }) => confident) / 100;
  const threshold = percentile(
    inScope(peer).map(({ similarity = 0 }) => similarity),
    1 - share,
  );
  return peer.map((one) => ({ ...one, confident: (one.similarity ?? 0) >= threshold }));
}

async function compare(name: string, trials: Trial[], embedder: Embedder, context: BenchContext): Promise<void> {
  const ours: Answer[] = [];
  const neighbours: Answer[] = [];
  for (const trial of trials) {
    const requests = trial.requests.slice(0, context.limit);
    ours.push(...(await answer((await createRouter({ tasks: trial.tasks, embedder })).route, requests)));
    neighbours.push(...(await answer(await nearestNeighbour(trial.tasks, embedder), requests)));
  }
  context.log(`${name}: ${trials.length} catalogs of ${trials[0]?.tasks.length} tasks, ${ours.length} requests`);
  const peer = asConfidentAs(ours, neighbours);
  const report = (what: string, unit: string, measure: (answers: Answer[]) => number): void => {
    if (Number.isNaN(measure(ours))) return;
    context.report({ name: `routing-${name}-${what}`, unit, ours: measure(ours), peer: measure(peer), peerName: PEER });
  };
  for (const [what, share] of Object.entries(SHARES)) report(what, '%', share);
  if (trials.length === 1) report('time', 'ms', (answers) => median(answers.map(({ ms }) => ms)));
}

const routing: Suite = async (context) => {
  const read = (name: string): Row[] => readRows(context.data, name);
  const seeds = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);
  const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
  try {
    const clinc = read('clinc150');
    const first = draw(clinc, 0);
    await compare('clinc150', [first], embedder, context);
    await compare(
      'clinc150-other-draws',
      seeds(OTHER_DRAWS).map((seed) => draw(clinc, seed)),
      embedder,
      context,
    );
    for (const size of [3, 8]) {
      const some = (seed: number): Trial =>
        withRequests(shuffled(first.tasks, seed, (task) => task.name).slice(0, size), clinc, seed);
      await compare(`clinc150-${size}-tasks`, seeds(SMALL_CATALOGS).map(some), embedder, context);
    }
    await compare('slurp', [draw(read('slurp'), 0)], embedder, context);
  } finally {
    await embedder.close();
  }
};

export default routing;
