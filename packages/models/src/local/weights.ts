import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { messageOf, SaysoError } from '#protocol/errors';
import { createOnce, type FetchOptions, fetchModelFile, type ModelFile, modelPath } from '../files.ts';

/** Apache-2.0, 1.8 GB, trained to call tools, and quick enough on a CPU with its thinking switched off. */
export const DEFAULT_LOCAL_MODEL = 'Qwen/Qwen3-1.7B-GGUF/Qwen3-1.7B-Q8_0.gguf';
export const SMALL_LOCAL_MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';

function hubFile(localModel: string): ModelFile {
  const parts = localModel.split('/');
  if (parts.length > 2 && !localModel.startsWith('.')) {
    return { repo: parts.slice(0, 2).join('/'), path: parts.slice(2).join('/') };
  }
  throw new SaysoError('usage', `"${localModel}" is not a model. Give owner/repo/file.gguf, or a file's full path.`);
}

/** Where the GGUF is, or will be once it is fetched or converted. */
function ggufPath(localModel: string, modelsDir: string): string {
  if (localModel.endsWith('.gguf')) {
    return isAbsolute(localModel) ? localModel : modelPath(hubFile(localModel), modelsDir);
  }
  if (!isAbsolute(localModel)) return modelPath({ repo: localModel, path: 'converted-q8_0.gguf' }, modelsDir);
  // A folder of the user's is never written to, and its weights may be replaced.
  const changedAt = statSync(join(localModel, 'model.safetensors'), { throwIfNoEntry: false })?.mtimeMs;
  const version = createHash('sha256').update(`${localModel} ${changedAt}`).digest('hex').slice(0, 16);
  return join(modelsDir, 'converted', `${version}.gguf`);
}

/** Loads nothing and needs no network. */
export function localModelStatus(localModel: string, modelsDir: string): { cached: boolean; path: string } {
  const path = ggufPath(localModel, modelsDir);
  return { cached: existsSync(path), path };
}

/** The path of the model's GGUF, after any download and conversion. */
export async function fetchWeights(localModel: string, options: FetchOptions): Promise<string> {
  const { cached, path } = localModelStatus(localModel, options.modelsDir);
  if (cached) return path;
  try {
    if (!localModel.endsWith('.gguf')) {
      const { convertToGguf } = await import('./convert/convert.ts');
      return await createOnce(
        path,
        () => convertToGguf({ repo: localModel, output: `${path}.part` }, options),
        options.signal,
      );
    }
    if (isAbsolute(localModel)) throw new SaysoError('model', `The model file ${localModel} does not exist.`);
    return await fetchModelFile(hubFile(localModel), options);
  } catch (error) {
    options.signal?.throwIfAborted();
    const known = error instanceof SaysoError && error.code !== 'internal';
    const cause = known ? error.message : `${localModel} could not be converted (${messageOf(error)}).`;
    const small = `, and \`sayso config set localModel ${SMALL_LOCAL_MODEL}\` selects a small embedded one`;
    throw new SaysoError(
      'model',
      `${cause} \`sayso setup\` connects a served model${localModel === SMALL_LOCAL_MODEL ? '' : small}.`,
    );
  }
}
