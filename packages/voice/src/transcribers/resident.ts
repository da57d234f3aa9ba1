import type { FetchOptions } from '#models/files';
import { checkSettings } from './settings.ts';
import type { HearingSettings, LoadTranscriber, Transcriber } from './transcriber.ts';

const LOADERS: Record<HearingSettings['transcriber'], () => Promise<LoadTranscriber>> = {
  whisper: async () => (await import('../whisper/whisper.ts')).loadWhisper,
  'whisper-node': async () => (await import('./whisper-node.ts')).loadWhisperNode,
  openai: async () => (await import('./openai.ts')).loadOpenAi,
};

export interface Resident {
  /** Runs `work` once earlier work is over, with the transcriber that the settings name. */
  use<T>(
    settings: HearingSettings,
    options: Omit<FetchOptions, 'modelsDir'>,
    work: (transcriber: Transcriber) => Promise<T>,
  ): Promise<T>;
}

/** Keeps the last transcriber loaded. Work takes turns, so a model is never released while it runs. */
export function createResident(place: { modelsDir: string; threads: number }): Resident {
  let loaded: { key: string; transcriber: Transcriber } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  return {
    use(settings, options, work) {
      const result = queue.then(async () => {
        options.signal?.throwIfAborted();
        checkSettings(settings);
        const key = `${settings.transcriber} ${settings.whisperModel}`;
        if (loaded?.key !== key) {
          await loaded?.transcriber.release?.();
          loaded = undefined;
          const load = await LOADERS[settings.transcriber]();
          loaded = { key, transcriber: await load(settings, { ...place, ...options }) };
        }
        return work(loaded.transcriber);
      });
      queue = result.catch(() => {});
      return result;
    },
  };
}
