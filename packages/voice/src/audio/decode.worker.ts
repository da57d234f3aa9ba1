import { serveWorker, type WorkerCall } from '#runtime/worker';
import { readRecording } from './read-recording.ts';

const methods = {
  async decode(path: string, { emit }: WorkerCall<Float32Array>): Promise<void> {
    for await (const { samples } of readRecording(path)) emit(samples);
  },
};

export type DecodeWorker = typeof methods;
serveWorker(methods);
