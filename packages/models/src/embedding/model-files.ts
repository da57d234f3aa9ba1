import { existsSync } from 'node:fs';
import { type ModelFile, modelPath } from '../files.ts';

export const DEFAULT_EMBEDDING_MODEL = 'ibm-granite/granite-embedding-107m-multilingual';

/** The default model's shape at its pinned revision, and its files once it is converted. */
export const NETWORK = {
  layers: 6,
  readerLayers: 4,
  heads: 12,
  width: 384,
  words: 'words.onnx',
  encoder: 'encoder.onnx',
  reader: 'reader.onnx',
  pieces: 'pieces.bin',
};

/** The number changes with the converter's output, so that an older result is not loaded. */
export const networkFolder = (modelsDir: string): string =>
  modelPath({ repo: DEFAULT_EMBEDDING_MODEL, path: 'onnx-2' }, modelsDir);

/** Any other mean-pooled sentence encoder that is exported in this layout will do. */
export function exportedFiles(repo: string): Record<'graph' | 'tokenizer' | 'tokenizerConfig', ModelFile> {
  return {
    graph: { repo, path: 'onnx/model_quantized.onnx' },
    tokenizer: { repo, path: 'tokenizer.json' },
    tokenizerConfig: { repo, path: 'tokenizer_config.json' },
  };
}

/** Whether the model can be used offline, and the paths that it lacks. */
export function embeddingStatus(model: string, modelsDir: string): { ready: boolean; missing: string[] } {
  const paths =
    model === DEFAULT_EMBEDDING_MODEL
      ? [networkFolder(modelsDir)]
      : Object.values(exportedFiles(model)).map((file) => modelPath(file, modelsDir));
  const missing = paths.filter((path) => !existsSync(path));
  return { ready: missing.length === 0, missing };
}
