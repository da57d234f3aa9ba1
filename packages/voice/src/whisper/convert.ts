import { createOnce, type FetchOptions } from '#models/files';
import { startWorker } from '#runtime/worker';
import type { ConvertWorker } from './convert.worker.ts';
import { convertedFolder, type Format } from './model-files.ts';

/** The converted model's folder. The first call downloads and converts, in a thread that then exits to free its memory. */
export function fetchConverted(model: string, format: Format, options: FetchOptions): Promise<string> {
  const { modelsDir, signal, onProgress } = options;
  const target = convertedFolder(model, format, modelsDir);
  async function convert(): Promise<string> {
    const folder = `${target}.part`;
    const worker = startWorker<ConvertWorker>('convert');
    try {
      await worker.call('convert', { model, format, modelsDir, folder }, { signal, onEvent: onProgress });
      return folder;
    } finally {
      await worker.close();
    }
  }
  return createOnce(target, convert, signal);
}
