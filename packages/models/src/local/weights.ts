import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { messageOf, SaysoError, usageError } from '#protocol/index';
import { createOnce, type FetchOptions, fetchModelFile, type ModelFile, modelPath, NotPublished } from '../files.ts';

/** For a publisher's model, the GGUF that llama.cpp's makers publish. It saves a conversion and most of the download. */
const PUBLISHED_GGUF: Record<string, ModelFile & { bytes: number }> = {
  'HuggingFaceTB/SmolLM3-3B': { repo: 'ggml-org/SmolLM3-3B-GGUF', path: 'SmolLM3-Q4_K_M.gguf', bytes: 1.9e9 },
};

function hubFile(localModel: string): ModelFile {
  const parts = localModel.split('/');
  if (parts.length > 2 && !localModel.startsWith('.')) {
    return { repo: parts.slice(0, 2).join('/'), path: parts.slice(2).join('/') };
  }
  throw usageError(`"${localModel}" is not a model. Give owner/repo/file.gguf, or a file's full path.`);
}

/** Where the GGUF is, or will be once it is fetched or converted. */
function ggufPath(localModel: string, modelsDir: string): string {
  if (localModel.endsWith('.gguf')) {
    return isAbsolute(localModel) ? localModel : modelPath(hubFile(localModel), modelsDir);
  }
  const published = PUBLISHED_GGUF[localModel] && modelPath(PUBLISHED_GGUF[localModel], modelsDir);
  if (published && existsSync(published)) return published;
  if (!isAbsolute(localModel)) return modelPath({ repo: localModel, path: 'converted.gguf' }, modelsDir);
  // A folder of the user's is never written to, and its weights may be replaced.
  const weights = existsSync(localModel) ? readdirSync(localModel).filter((name) => name.endsWith('.safetensors')) : [];
  const changedAt = weights.map((name) => statSync(join(localModel, name)).mtimeMs);
  const version = createHash('sha256').update(`${localModel} ${changedAt}`).digest('hex').slice(0, 16);
  return join(modelsDir, 'converted', `${version}.gguf`);
}

/** Loads nothing and needs no network. */
export function localModelStatus(localModel: string, modelsDir: string): { cached: boolean; path: string } {
  const path = ggufPath(localModel, modelsDir);
  return { cached: existsSync(path), path };
}

/** Roughly how much a model's download is, if that is known without asking the hub. */
export const downloadBytes = (localModel: string): number | undefined => PUBLISHED_GGUF[localModel]?.bytes;

async function fetchOrConvert(repo: string, path: string, options: FetchOptions): Promise<string> {
  const published = PUBLISHED_GGUF[repo];
  try {
    if (published) return await fetchModelFile(published, options);
  } catch (error) {
    if (!(error instanceof NotPublished)) throw error;
  }
  const { convertToGguf } = await import('./convert/convert.ts');
  return createOnce(path, () => convertToGguf({ repo, output: `${path}.part` }, options), options.signal);
}

/** The path of the model's GGUF, after any download and conversion. */
export async function fetchWeights(localModel: string, options: FetchOptions): Promise<string> {
  const { cached, path } = localModelStatus(localModel, options.modelsDir);
  if (cached) return path;
  try {
    if (!localModel.endsWith('.gguf')) return await fetchOrConvert(localModel, path, options);
    if (isAbsolute(localModel)) throw new SaysoError('model', `The model file ${localModel} does not exist.`);
    return await fetchModelFile(hubFile(localModel), options);
  } catch (error) {
    options.signal?.throwIfAborted();
    const known = error instanceof SaysoError && error.code !== 'internal';
    const cause = known ? error.message : `${localModel} could not be converted (${messageOf(error)}).`;
    throw new SaysoError('model', `${cause} You can choose another model in Settings.`);
  }
}
