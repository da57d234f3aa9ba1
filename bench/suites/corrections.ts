import { createRouter, type LearnedExample } from '#agent/tasks/router';
import { objectionTo } from '#features/guidance/admission';
import { normalisedWords } from '#language/words';
import type { Embedder } from '#models/embedder';
import { withCache } from '#models/embedding/cached';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { dot } from '#models/embedding/vector';
import { defaultModelsDir } from '#models/files';
import { rarityOf, termScore } from '../bm25-term.ts';
import type { Suite } from '../figure.ts';
import { draw, OUT_OF_SCOPE, type Row, readRows, shuffled, type Trial } from '../routing/trials.ts';

/** Something that selects a task, and is told when it was wrong. */
interface Learner {
  select(text: string): Promise<string>;
  correct(example: { task: string; text: string }): Promise<void>;
}

type MakeLearner = (tasks: Trial['tasks'], embedder: Embedder) => Promise<Learner>;

const vectorOf = async (embedder: Embedder, text: string): Promise<Float32Array> =>
  (await embedder.embed([text]))[0] as Float32Array;

const examplesIn = (tasks: Trial['tasks']): { task: string; text: string }[] =>
  tasks.flatMap(({ name, description, examples }) => [description, ...examples].map((text) => ({ task: name, text })));

function best<Item>(items: Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))] as Item;
}

const sayso: MakeLearner = async (tasks, embedder) => {
  let learned: LearnedExample[] = [];
  let router = await createRouter({ tasks, embedder });
  const examplesOf = (name: string): string[] => [
    ...(tasks.find((task) => task.name === name)?.examples ?? []),
    ...learned.filter(({ task }) => task === name).map(({ text }) => text),
  ];
  return {
    select: async (text) => (await router.route(text)).task,
    async correct(example) {
      const more = [...learned, { ...example, vector: await vectorOf(embedder, example.text) }];
      const after = await createRouter({ tasks, embedder, learned: more });
      if (!(await objectionTo({ example, examplesOf, before: router, after }))) [learned, router] = [more, after];
    },
  };
};

const nearestNeighbour: MakeLearner = async (tasks, embedder) => {
  const known: LearnedExample[] = [];
  const correct: Learner['correct'] = async (example) =>
    void known.push({ ...example, vector: await vectorOf(embedder, example.text) });
  for (const example of examplesIn(tasks)) await correct(example);
  return {
    async select(text) {
      const query = await vectorOf(embedder, text);
      return best(known, ({ vector }) => dot(query, vector)).task;
    },
    correct,
  };
};

/** Each task is one document, made of its examples. */
const bm25: MakeLearner = async (tasks) => {
  const documents = tasks.map(({ name }) => ({ name, length: 0, counts: new Map<string, number>() }));
  const correct: Learner['correct'] = async ({ task, text }) => {
    const document = documents.find(({ name }) => name === task);
    for (const word of normalisedWords(text)) document?.counts.set(word, (document.counts.get(word) ?? 0) + 1);
    if (document) document.length += normalisedWords(text).length;
  };
  for (const example of examplesIn(tasks)) await correct(example);
  return {
    async select(text) {
      const usual = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
      const terms = normalisedWords(text).map((word) => {
        const holding = documents.filter(({ counts }) => counts.has(word)).length;
        return { word, rarity: rarityOf(holding, documents.length) };
      });
      return best(documents, ({ counts, length }) =>
        terms.reduce((sum, { word, rarity }) => {
          const count = counts.get(word) ?? 0;
          return sum + termScore({ weight: rarity, count, length, meanLength: usual });
        }, 0),
      ).name;
    },
    correct,
  };
};

async function errorPercent({ select }: Learner, requests: Row[]): Promise<number> {
  let errors = 0;
  for (const { text, intent } of requests) if ((await select(text)) !== intent) errors++;
  return (100 * errors) / requests.length;
}

/** The stream is the training rows that are not examples, and each wrong selection in it is corrected. */
const corrections: Suite = async ({ data, limit, report, log }) => {
  const rows = readRows(data, 'clinc150').filter(({ intent }) => intent !== OUT_OF_SCOPE);
  const plain = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
  const embedder = withCache(plain, 2 * rows.length);
  try {
    await embedder.embed(rows.map(({ text }) => text));
    for (const examples of [3, 10]) {
      const { tasks, requests } = draw(rows, 0, examples);
      const taught = new Set(tasks.flatMap((task) => task.examples));
      const earlier = rows.filter(({ split, text }) => split === 'train' && !taught.has(text));
      const stream = shuffled(earlier, 1, ({ text }) => text).slice(0, limit);

      async function measure(make: MakeLearner): Promise<{ before: number; after: number }> {
        const learner = await make(tasks, embedder);
        const before = await errorPercent(learner, requests);
        let corrected = 0;
        for (const { text, intent } of stream) {
          if ((await learner.select(text)) === intent) continue;
          corrected++;
          await learner.correct({ task: intent, text });
        }
        log(`${make.name}, ${examples} examples a task: ${corrected} corrections in ${stream.length} requests`);
        return { before, after: await errorPercent(learner, requests) };
      }

      const ours = await measure(sayso);
      for (const [peerName, make] of Object.entries({ 'nearest neighbour': nearestNeighbour, BM25: bm25 })) {
        const peer = await measure(make);
        for (const when of ['before', 'after'] as const) {
          report({
            name: `corrections-${examples}-examples-errors-${when}`,
            unit: '%',
            ours: ours[when],
            peer: peer[when],
            peerName,
          });
        }
      }
    }
  } finally {
    await plain.close();
  }
};

export default corrections;
