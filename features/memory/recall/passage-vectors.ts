import { addScaled, unit } from '#models/embedding/vector';

const DIMENSIONS = 384;
/** No component of a sentence's unit vector comes near a half, so a byte spans that much. */
const STEPS_PER_UNIT = 254;

/** A sketch is these 32-bit words: the node's position, its time in minutes, whether it is a reply, and the signs. */
export const SKETCH = { position: 0, minute: 1, isReply: 2, signs: 3, words: 3 + DIMENSIONS / 32 };

export type Source = 'fact' | 'user' | 'assistant';

const WHOLE_CHARACTERS = 1500;
/** A reply says what it is about at its start. Its details are found by their words. */
const REPLY_CHARACTERS = 300;
const MIN_SENTENCE_CHARACTERS = 20;
const SENTENCES_AT_EACH_END = 4;

/**
 * The parts of a text that get a vector each, the whole first. People mention things in passing ("… By the way, I
 * moved to Leeds"), and one vector for the whole message would drown that, so each of their sentences has its own.
 */
export function passages(text: string, source: Source): string[] {
  if (source === 'assistant') return [text.slice(0, REPLY_CHARACTERS)];
  const whole = text.slice(0, WHOLE_CHARACTERS);
  const parts = text.split(/(?<=[.!?])\s+|(?<=[。！？])(?!$)|\n+/);
  const sentences = parts.map((part) => part.trim()).filter((part) => part.length >= MIN_SENTENCE_CHARACTERS);
  // The middle of a long message is mostly something pasted.
  sentences.splice(SENTENCES_AT_EACH_END, Math.max(0, sentences.length - 2 * SENTENCES_AT_EACH_END));
  return sentences.length > 1 ? [whole, ...sentences] : [whole];
}

export const minuteOf = (at: Date): number => Math.floor(at.getTime() / 60_000);

/** A wider vector is folded onto itself, which keeps similarities about the same. */
export function folded(vector: Float32Array): Float32Array {
  if (vector.length === DIMENSIONS) return vector;
  const sum = new Float32Array(DIMENSIONS);
  for (let start = 0; start < vector.length; start += DIMENSIONS) {
    addScaled(sum, vector.subarray(start, start + DIMENSIONS), 1);
  }
  return unit(sum);
}

/** One bit a dimension. The fewer bits two vectors differ in, the smaller the angle between them. */
export function signsOf(vector: Float32Array): Int32Array {
  const signs = new Int32Array(DIMENSIONS / 32);
  for (let i = 0; i < DIMENSIONS; i++) {
    if ((vector[i] as number) > 0) signs[i >> 5] = (signs[i >> 5] as number) | (1 << i);
  }
  return signs;
}

/** A node's vectors as the database keeps them, in base 64: a sketch of each, and each at a byte a dimension. */
export function pack(
  node: { position: number; at: Date; source: Source },
  vectors: Float32Array[],
): { position: number; sketches: string; vectors: string } {
  const sketches = new Int32Array(vectors.length * SKETCH.words);
  const bytes = new Int8Array(vectors.length * DIMENSIONS);
  for (const [n, vector] of vectors.map(folded).entries()) {
    const head = [node.position, minuteOf(node.at), Number(node.source === 'assistant')];
    sketches.set([...head, ...signsOf(vector)], n * SKETCH.words);
    for (let i = 0; i < DIMENSIONS; i++) {
      bytes[n * DIMENSIONS + i] = Math.max(-127, Math.min(127, Math.round((vector[i] as number) * STEPS_PER_UNIT)));
    }
  }
  const base64 = ({ buffer }: Int32Array | Int8Array): string => Buffer.from(buffer).toString('base64');
  return { position: node.position, sketches: base64(sketches), vectors: base64(bytes) };
}

/** The cosine of a folded query with each of the packed vectors. */
export function similarities(query: Float32Array, packed: string): number[] {
  const { buffer, byteOffset, length } = Buffer.from(packed, 'base64');
  const bytes = new Int8Array(buffer, byteOffset, length);
  return Array.from({ length: length / DIMENSIONS }, (_, n) => {
    let sum = 0;
    for (let i = 0; i < DIMENSIONS; i++) sum += (query[i] as number) * (bytes[n * DIMENSIONS + i] as number);
    return sum / STEPS_PER_UNIT;
  });
}
