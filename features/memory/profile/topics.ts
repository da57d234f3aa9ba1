import { parse } from 'yaml';
import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import { onceItWorks } from '#runtime/promises';
import { promptParts } from '#runtime/prompt';
import type { Topic } from '../protocol.ts';
import { hasCodeForm, namesSecret } from '../secrets/signs.ts';
import { confidenceOf } from '../secrets/values.ts';

/** A secret need only be nearly the nearest topic, and a wish must be the nearest by far. */
const SECRET_MARGIN = 0.02;
const WISH_MARGIN = 0.1;
/** A child's medicine is nearly as much about the family as about health. */
const HEALTH_MARGIN = 0.1;

type Label = Topic | 'wish';
export type Sorted = { topic: Topic; isWish: boolean };

/** The topic of a text with these similarities to each label's examples. Any one sign of a secret makes it one. */
export function topicFrom(text: string, nearness: Record<Label, number>): Sorted {
  const { secret, wish, ...others } = nearness;
  const [nearest, best] = Object.entries(others).reduce((one, other) => (other[1] > one[1] ? other : one));
  const hasSign = namesSecret(text) || hasCodeForm(text);
  // Doses, readings and the names of tests have the form of a code, and a profile without them is unsafe.
  const isOfHealth = hasSign && others.health + HEALTH_MARGIN >= best && !confidenceOf(text).isSure;
  const isSecret = (hasSign && !isOfHealth) || secret + SECRET_MARGIN >= Math.max(best, wish);
  const topic = isSecret ? 'secret' : isOfHealth ? 'health' : (nearest as Topic);
  return { topic, isWish: !isSecret && wish > best + WISH_MARGIN };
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
