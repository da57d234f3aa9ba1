import { mkdir, rm } from 'node:fs/promises';
import type { Progress } from '#protocol/progress';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { writeGgml } from '../stt/write-ggml.ts';
import type { Format } from './model-files.ts';
import { fetchPublished } from './publisher.ts';
import { writeOnnx } from './write-onnx.ts';

const WRITERS = { onnx: writeOnnx, ggml: writeGgml };

const methods = {
  async convert(
    { model, format, modelsDir, folder }: { model: string; format: Format; modelsDir: string; folder: string },
    { signal, emit }: WorkerCall<Progress>,
  ): Promise<void> {
    const published = await fetchPublished(model, { modelsDir, signal, onProgress: emit });
    const step = { label: `Preparing Whisper ${model}`, total: 1, unit: 'items' } as const;
    try {
      emit({ ...step, done: 0 });
      await rm(folder, { recursive: true, force: true });
      await mkdir(folder);
      await WRITERS[format](published, folder);
      emit({ ...step, done: 1 });
    } finally {
      published.weights.close();
    }
  },
};

export type ConvertWorker = typeof methods;
serveWorker(methods);
