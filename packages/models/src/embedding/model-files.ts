import { existsSync } from 'node:fs';
import { type ModelFile, modelPath } from '../files.ts';

export const DEFAULT_EMBEDDING_MODEL = 'Xenova/all-MiniLM-L6-v2';

/** Any mean-pooled sentence encoder that is exported in this layout will do. */
export function embeddingFiles(repo: string): Record<'graph' | 'tokenizer' | 'tokenizerConfig', ModelFile> {
  return {
    graph: { repo, path: 'onnx/model_quantized.onnx' },
    tokenizer: { repo, path: 'tokenizer.json' },
    tokenizerConfig: { repo, path: 'tokenizer_config.json' },
  };
}

/** Whether the model can be used offline, and the paths of the files that it lacks. */
export function embeddingStatus(model: string, modelsDir: string) {
  const paths = Object.values(embeddingFiles(model)).map((file) => modelPath(file, modelsDir));
  const missing = paths.filter((path) => !existsSync(path));
  return { ready: missing.length === 0, missing };
}
