import { parse } from 'yaml';
import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import { onceItWorks } from '#runtime/promises';
import { promptParts } from '#runtime/prompt';
import type { Topic } from '../protocol.ts';
import { hasCodeForm, namesSecret } from './secrets.ts';

/** A secret need only be nearly the nearest topic, and a wish must be the nearest by far. */
const SECRET_MARGIN = 0.02;
const WISH_MARGIN = 0.1;

type Label = Topic | 'wish';
export type Sorted = { topic: Topic; isWish: boolean };

/** The topic of a text with these similarities to each label's examples. Any one sign of a secret makes it one. */
export function topicFrom(text: string, nearness: Record<Label, number>): Sorted {
  const { secret, wish, ...others } = nearness;
  const [nearest, best] = Object.entries(others).reduce((one, other) => (other[1] > one[1] ? other : one));
  const isSecret =
    namesSecret(text) ||
    hasCodeForm(text, { isOfHealth: nearest === 'health' }) ||
    secret + SECRET_MARGIN >= Math.max(best, wish);
  return { topic: isSecret ? 'secret' : (nearest as Topic), isWish: !isSecret && wish > best + WISH_MARGIN };
}

/** Tells what facts are about, with no language model. */
export function createSorter(embedder: Embedder): (texts: string[], signal?: AbortSignal) => Promise<Sorted[]> {
  const examples = onceItWorks(async (): Promise<[string, Float32Array[]][]> => {
    const topics = Object.entries<string[]>(parse(promptParts('memory-topics.yaml').join('\n')));
    const vectors = await embedder.embed(
      topics.flatMap(([, texts]) => texts),
      { background: true },
    );
    return topics.map(([label, texts]) => [label, vectors.splice(0, texts.length)]);
  });

  return async (texts, signal) => {
    const known = await examples();
    const vectors = await embedder.embed(texts, { background: true, signal });
    return vectors.map((vector, index) => {
      const nearness = known.map(([label, all]) => [label, Math.max(...all.map((one) => dot(vector, one)))]);
      return topicFrom(texts[index] as string, Object.fromEntries(nearness));
    });
  };
}
