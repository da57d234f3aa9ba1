import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { type ModelFile, modelPath } from '../files.ts';

export const DEFAULT_LOCAL_MODEL = 'Qwen/Qwen3-1.7B-GGUF/Qwen3-1.7B-Q8_0.gguf';
export const SMALL_LOCAL_MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';

function hubFile(localModel: string): ModelFile {
  const parts = localModel.split('/');
  return { repo: parts.slice(0, 2).join('/'), path: parts.slice(2).join('/') };
}

/** Where the GGUF is, or will be once it is fetched or converted. */
function ggufPath(localModel: string, modelsDir: string): string {
  if (localModel.endsWith('.gguf')) {
    return isAbsolute(localModel) ? localModel : modelPath(hubFile(localModel), modelsDir);
  }
  if (!isAbsolute(localModel)) return modelPath({ repo: localModel, path: 'converted-q8_0.gguf' }, modelsDir);
  return join(modelsDir, 'converted', `${createHash('sha256').update(localModel).digest('hex').slice(0, 16)}.gguf`);
}

/** Loads nothing and needs no network. */
export function localModelStatus(localModel: string, modelsDir: string): { cached: boolean; path: string } {
  const path = ggufPath(localModel, modelsDir);
  return { cached: existsSync(path), path };
}
