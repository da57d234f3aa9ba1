import type { FetchOptions } from '#models/files';
import { createQueue } from '#runtime/promises';
import { checkSettings, ENGINES } from './engines.ts';
import type { SttSettings, Transcriber } from './transcriber.ts';

/** Runs work with the transcriber that the settings name, one call at a time, so that none is released while it runs. */
export function keepingLoaded(place: { modelsDir: string; threads: number }) {
  let loaded: { key: string; transcriber: Transcriber } | undefined;
  const serially = createQueue();
  return <T>(
    settings: SttSettings,
    options: Omit<FetchOptions, 'modelsDir'>,
    work: (loaded: Transcriber) => Promise<T>,
  ) =>
    serially(async () => {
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
    });
}
