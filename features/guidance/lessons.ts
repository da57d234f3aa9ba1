import type { Needs } from '#agent/index';
import type { LearnedExample } from '#agent/tasks/router';
import { withCache } from '#models/embedding/cached';
import { dot } from '#models/embedding/vector';
import { createQueue } from '#runtime/promises';
import { objectionTo } from './admission.ts';
import type { Layer } from './protocol.ts';
import { keepVector, purgeRemoved, readLessons, type StoredLesson } from './store.ts';

/** These bound the work of a decision, and of building a router. */
export const MAX_LESSONS_A_LAYER = 200;
export const MAX_EXAMPLES = 5000;
const MIN_SIMILARITY = 0.2;

type Known = StoredLesson & { request: string | null };

/** The lessons as last read. The active examples are in the host's routers. */
export type Lessons = ReturnType<typeof createLessons>;

export function createLessons(host: Needs<'db' | 'embedder' | 'routing' | 'catalogs'>) {
  const { db, routing, catalogs } = host;
  const embedder = withCache(host.embedder, 10 * MAX_LESSONS_A_LAYER);
  const inTurn = createQueue();
  let all: Known[] = [];
  let examples: LearnedExample[] = [];

  async function exampleOf(lesson: StoredLesson): Promise<LearnedExample> {
    const { task, text, vector: bytes, vectorModel } = lesson;
    const known = { task: task ?? '', text };
    if (bytes && vectorModel === embedder.model)
      return { ...known, vector: new Float32Array(Uint8Array.from(bytes).buffer) };
    const [vector] = (await embedder.embed([text])) as [Float32Array];
    await keepVector(db, lesson, { vector, model: embedder.model });
    return { ...known, vector };
  }

  return {
    of: (layer: Layer) => all.filter((lesson) => lesson.layer === layer),
    /** The lessons nearest to a request, by their own words or by those of the request that taught them. */
    async relevant(lessons: Known[], { request, limit }: { request: string; limit: number }) {
      if (lessons.length === 0) return [];
      const texts = lessons.flatMap((lesson) => [lesson.text, lesson.request ?? lesson.text]);
      const [query, ...vectors] = (await embedder.embed([request, ...texts])) as [Float32Array, ...Float32Array[]];
      return lessons
        .map((lesson, index) => ({
          lesson,
          similarity: Math.max(...vectors.slice(2 * index, 2 * index + 2).map((vector) => dot(query, vector))),
        }))
        .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
        .sort((a, b) => b.similarity - a.similarity)
        .slice(0, limit)
        .map(({ lesson }) => lesson);
    },
    /** Why an example must not be learned, if it must not. `replacing` is the lesson that it would take the place of. */
    async objection(example: { task: string; text: string }, replacing?: StoredLesson) {
      const { tasks } = catalogs.current();
      const others = examples.filter(({ task, text }) => task !== replacing?.task || text !== replacing.text);
      const examplesOf = (name: string): string[] => [
        ...(tasks.find((task) => task.name === name)?.examples ?? []),
        ...others.filter(({ task }) => task === name).map(({ text }) => text),
      ];
      if (examplesOf(example.task).includes(example.text)) return 'The task has that example already.';
      const [vector] = (await embedder.embed([example.text])) as [Float32Array];
      const [before, after] = [
        await routing.trial(tasks, others),
        await routing.trial(tasks, [...others, { ...example, vector }]),
      ];
      return objectionTo({ example, examplesOf, before, after });
    },
    reload: () =>
      inTurn(async () => {
        await purgeRemoved(db);
        all = await readLessons(db);
        const active = await Promise.all(
          all.filter(({ layer, state }) => layer === 'example' && state === 'active').map(exampleOf),
        );
        const keyOf = (some: LearnedExample[]): string => JSON.stringify(some.map(({ task, text }) => [task, text]));
        if (keyOf(active) !== keyOf(examples)) routing.teach(active);
        examples = active;
      }),
  };
}
