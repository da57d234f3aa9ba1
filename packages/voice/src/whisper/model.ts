import type { FetchOptions } from '#models/files';
import { fetchConverted } from './convert.ts';
import { POSITION_SAMPLES } from './encoder.ts';
import { loadNetwork } from './network.ts';

/** The window is padded, because the encoder is inexact near its end, and a very short window makes Whisper say a single word twice. */
const SPARE_POSITIONS = 75;
const MIN_POSITIONS = 300;

/** One Whisper model, which is fetched and converted if need be. */
export async function loadModel(name: string, options: FetchOptions & { threads: number }) {
  const folder = await fetchConverted(name, 'onnx', options);
  const network = await loadNetwork(folder, options.threads);
  const fullWindow = network.config.max_source_positions;
  return {
    ...network,
    folder,
    fullWindow,
    /** The positions of a window that is fitted to the speech. */
    windowFor: (samples: Float32Array): number =>
      Math.min(fullWindow, Math.max(MIN_POSITIONS, Math.ceil(samples.length / POSITION_SAMPLES) + SPARE_POSITIONS)),
  };
}

export type Model = Awaited<ReturnType<typeof loadModel>>;
