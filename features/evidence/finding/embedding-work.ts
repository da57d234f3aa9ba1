import { sha256 } from '#runtime/sha256';
import type { Span } from '../documents/spans.ts';
import { readParsed } from './library.ts';
import { embeddingPlan, gistOf, quantise, unembedded } from './meaning.ts';
import type { IndexedFile } from './postings.ts';
import type { RootIndex } from './root-index.ts';

const BATCH_TEXTS = 64;

export interface Batch {
  texts: string[];
  /** Takes a vector for each text. */
  complete(vectors: Float32Array[]): void;
}

function heldVectors({ vectors, formerVectors }: IndexedFile, model: string): [string, Int8Array][] {
  const held = vectors ?? formerVectors;
  if (held?.model !== model) return [];
  const width = held.values.length / held.keys.length;
  return held.keys.map((key, row) => [key, held.values.subarray(row * width, (row + 1) * width)]);
}

/** The next few files' worth of texts that have no vector yet. Undefined when there are none. */
export async function nextBatch(index: RootIndex, model: string): Promise<Batch | undefined> {
  const corpus = await index.refresh();
  const waiting = unembedded(corpus, model);
  if (waiting.length === 0) return undefined;
  const known = new Map<string, Int8Array>();
  const wanted = new Map<string, string>();
  const jobs: { file: IndexedFile; spans: number[]; keys: string[] }[] = [];

  for (const file of waiting) {
    if (wanted.size >= BATCH_TEXTS || jobs.length >= BATCH_TEXTS) break;
    const current = await readParsed(index.reading, file.path);
    if (current?.digest !== file.digest) {
      const { files } = await index.refresh([file.path]);
      // It has not changed, and yet cannot be read now. A later query tries again.
      if (files.includes(file) && jobs.length === 0) return undefined;
      break;
    }
    for (const [key, vector] of heldVectors(file, model)) known.set(key, vector);
    const spans = embeddingPlan(corpus).get(file) ?? [];
    const keys = spans.map((span) => {
      const gist = gistOf(file.path, current, file.spans[span] as Span);
      const key = Buffer.from(sha256(gist), 'hex').toString('base64', 0, 9);
      if (!known.has(key)) wanted.set(key, gist);
      return key;
    });
    jobs.push({ file, spans, keys });
  }

  return {
    texts: [...wanted.values()],
    complete(vectors) {
      for (const [row, key] of [...wanted.keys()].entries()) known.set(key, quantise(vectors[row] as Float32Array));
      for (const { file, spans, keys } of jobs) {
        const values = Int8Array.from(keys.flatMap((key) => [...(known.get(key) as Int8Array)]));
        file.vectors = { model, spans, keys, values };
        file.formerVectors = undefined;
        index.touch(file.path);
      }
    },
  };
}
