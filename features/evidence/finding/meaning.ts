import { posix } from 'node:path';
import { formatOf } from '../documents/formats.ts';
import type { ParsedFile } from '../documents/parse.ts';
import type { Span } from '../documents/spans.ts';
import type { Corpus } from './corpus.ts';
import { labelsOf } from './labels.ts';
import { moduleOf } from './links.ts';
import { type IndexedFile, spanText } from './postings.ts';
import { partsOf, splitWords } from './terms.ts';

const VECTOR_SCALE = 254;
/** Bounds a root's memory, its background work and the scan in each query. */
const MAX_VECTORS = 30_000;
const MAX_GIST_CHARACTERS = 700;
const DOC_LINE = /^\s*(?:r?"""|'''|\/\/[/!]?|\/?\*+|#(?![[!]|include|define)|--)\s*(\p{L}.*)|"""\s*\n\s*(\p{L}.*)/mu;

const spoken = (name: string): string => splitWords(name).flatMap(partsOf).join(' ').toLowerCase();

/** A sentence encoder reads code badly, so a definition is represented by its name and the first line of its comment. */
export function gistOf(path: string, { lines }: ParsedFile, span: Span): string {
  const text = spanText(lines, span);
  if (formatOf(path) !== 'code')
    return `${spoken(posix.parse(path).name)}: ${span.title}\n${text}`.slice(0, MAX_GIST_CHARACTERS);
  const [, comment, docstring] = DOC_LINE.exec(text) ?? [];
  return `${spoken(posix.basename(moduleOf(path)))}, ${spoken(span.title)}: ${(comment ?? docstring ?? '').slice(0, 160)}`;
}

function worthEmbedding(file: IndexedFile, project: boolean): number[] {
  const { role } = labelsOf(file);
  if (role === 'data' || (project && role !== 'source' && role !== 'prose')) return [];
  const code = formatOf(file.path) === 'code';
  return file.spans.flatMap(({ defines }, number) => (!code || defines || number === 0 ? [number] : []));
}

const plans = new WeakMap<Corpus, Map<IndexedFile, number[]>>();

/** The spans that should have vectors. In a large root, each file has only its first few. */
export function embeddingPlan(corpus: Corpus): Map<IndexedFile, number[]> {
  let plan = plans.get(corpus);
  if (plan) return plan;
  const wanted = corpus.files.map((file) => [file, worthEmbedding(file, corpus.project)] as const);
  const total = (cap: number): number => wanted.reduce((sum, [, spans]) => sum + Math.min(spans.length, cap), 0);
  let cap = 4096;
  while (cap > 1 && total(cap) > MAX_VECTORS) cap /= 2;
  plan = new Map(wanted.filter(([, spans]) => spans.length > 0).map(([file, spans]) => [file, spans.slice(0, cap)]));
  plans.set(corpus, plan);
  return plan;
}

export function unembedded(corpus: Corpus, model: string): IndexedFile[] {
  return [...embeddingPlan(corpus)]
    .filter(([{ vectors }, spans]) => vectors?.model !== model || vectors.spans.length !== spans.length)
    .map(([file]) => file);
}

export const quantise = (vector: Float32Array): Int8Array =>
  Int8Array.from(vector, (value) => Math.max(-127, Math.min(127, Math.round(value * VECTOR_SCALE))));

/** The cosine between the query and each of the file's vectors. */
export function similarities({ vectors }: IndexedFile, query: Float32Array): number[] {
  if (!vectors) return [];
  const { values, spans } = vectors;
  return spans.map((_, row) => {
    let sum = 0;
    for (let i = 0, at = row * query.length; i < query.length; i++, at++)
      sum += (query[i] as number) * (values[at] as number);
    return sum / VECTOR_SCALE;
  });
}
