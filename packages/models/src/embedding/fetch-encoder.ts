import { startWorker } from '#runtime/worker';
import { createOnce, type FetchOptions, fetchModelFile } from '../files.ts';
import type { ConvertWorker } from './convert-encoder.worker.ts';
import { DEFAULT_EMBEDDING_MODEL, exportedFiles, networkFolder } from './model-files.ts';

export interface ExportedPaths {
  graph: string;
  tokenizer: string;
  tokenizerConfig: string;
}

/** The converted default model, or another as its publisher exported it. */
export type EncoderPaths = { folder: string } | ExportedPaths;

/** The first call downloads the default model and converts it, in a thread that then exits to free its memory. */
export function fetchNetwork(options: FetchOptions): Promise<string> {
  const { modelsDir, signal, onProgress } = options;
  const target = networkFolder(modelsDir);
  const fetched = (path: string): Promise<string> => fetchModelFile({ repo: DEFAULT_EMBEDDING_MODEL, path }, options);
  async function convert(): Promise<string> {
    const published = { tokenizer: await fetched('tokenizer.json'), weights: await fetched('model.safetensors') };
    const step = { label: 'Preparing the embedding model', total: 1, unit: 'items' } as const;
    const folder = `${target}.part`;
    const worker = startWorker<ConvertWorker>('convert-encoder');
    onProgress?.({ ...step, done: 0 });
    await worker.call('convert', { published, folder }, { signal }).finally(worker.close);
    onProgress?.({ ...step, done: 1 });
    return folder;
  }
  return createOnce(target, convert, signal);
}

export async function fetchEncoder(model: string, options: FetchOptions): Promise<EncoderPaths> {
  if (model === DEFAULT_EMBEDDING_MODEL) return { folder: await fetchNetwork(options) };
  const files = exportedFiles(model);
  return {
    tokenizerConfig: await fetchModelFile(files.tokenizerConfig, options),
    tokenizer: await fetchModelFile(files.tokenizer, options),
    graph: await fetchModelFile(files.graph, options),
  };
}
