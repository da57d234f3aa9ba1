import type { FetchOptions } from '#models/files';
import { createQueue } from '#runtime/promises';
import { checkSettings, ENGINES } from './engines.ts';
import type { SttSettings, Transcriber } from './transcriber.ts';

export interface LoadedTranscriber {
  /** Runs `work` once earlier work is over, with the transcriber that the settings name. */
  use<T>(
    settings: SttSettings,
    options: Omit<FetchOptions, 'modelsDir'>,
    work: (transcriber: Transcriber) => Promise<T>,
  ): Promise<T>;
}

/** Keeps the last transcriber loaded. Calls run one at a time, so a model is never released while it runs. */
export function createLoadedTranscriber(place: { modelsDir: string; threads: number }): LoadedTranscriber {
  let loaded: { key: string; transcriber: Transcriber } | undefined;
  const inTurn = createQueue();
  return {
    use: (settings, options, work) =>
      inTurn(async () => {
        options.signal?.throwIfAborted();
        checkSettings(settings);
        const key = `${settings.transcriber} ${settings.whisperModel}`;
        if (loaded?.key !== key) {
          await loaded?.transcriber.release?.();
          loaded = undefined;
          const load = await ENGINES[settings.transcriber].loader();
          loaded = { key, transcriber: await load(settings, { ...place, ...options }) };
        }
        return work(loaded.transcriber);
      }),
  };
}
