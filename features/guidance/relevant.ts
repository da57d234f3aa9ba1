import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';

const MIN_SIMILARITY = 0.2;

/** The lessons nearest to a request, by their own words or by those of the request that taught them. */
export async function mostRelevant<Known extends { text: string; request: string | null }>(
  lessons: Known[],
  { request, limit, embedder }: { request: string; limit: number; embedder: Pick<Embedder, 'embed'> },
): Promise<Known[]> {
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
}
