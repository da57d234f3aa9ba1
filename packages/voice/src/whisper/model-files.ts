import { statSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { type ModelFile, modelPath } from '#models/files';
import { usageError } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { ENGLISH_SIZES, SIZES } from './sizes.ts';

/** The number changes with the converter's output, so that an older result is not loaded. */
const FORMATS = { onnx: 'onnx-2', ggml: 'ggml-1' };
export type Format = keyof typeof FORMATS;

export const PUBLISHER_FILES = ['config.json', 'tokenizer.json', 'model.safetensors'] as const;

/** A size, `owner/name` or a folder's path, as a hub repository or an absolute path. */
export function whisperRepo(model: string): string {
  if (SIZES.includes(model) || ENGLISH_SIZES.includes(model)) return `openai/whisper-${model}`;
  if (isAbsolute(model) || model.startsWith('.')) return resolve(model);
  if (model.includes('/')) return model;
  throw usageError(
    `"${model}" is not a Whisper model. Give ${SIZES.join(', ')}, owner/name on the hub, or a folder's path.`,
  );
}

export function publisherFile(model: string, path: (typeof PUBLISHER_FILES)[number]): ModelFile {
  return { repo: whisperRepo(model), path };
}

/** The folder of the converted model. A user's own folder is not written to, and is converted again when it changes. */
export function convertedFolder(model: string, format: Format, modelsDir: string): string {
  const repo = whisperRepo(model);
  if (!isAbsolute(repo)) return modelPath({ repo, path: FORMATS[format] }, modelsDir);
  const weights = statSync(join(repo, 'model.safetensors'), { throwIfNoEntry: false });
  const version = sha256(`${repo} ${weights?.size} ${weights?.mtimeMs}`);
  return join(modelsDir, 'folders', `${basename(repo)}-${version.slice(0, 12)}`, FORMATS[format]);
}
