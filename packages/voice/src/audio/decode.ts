import { startWorker } from '#runtime/worker';
import type { DecodeWorker } from './decode.worker.ts';
import { joinSamples } from './samples.ts';

const worker = startWorker<DecodeWorker>('decode');

/** A whole recording as 16 kHz mono, decoded off this thread. A file that cannot be read is an `audio` error. */
export async function decodeRecording(path: string): Promise<Float32Array> {
  const parts: Float32Array[] = [];
  await worker.call('decode', path, { onEvent: (part) => parts.push(part) });
  return joinSamples(parts);
}
