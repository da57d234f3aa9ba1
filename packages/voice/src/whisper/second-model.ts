import { logFailure } from '#runtime/log';
import { untilAborted } from '#runtime/promises';
import type { Patience, SttSettings } from '../stt/transcriber.ts';
import { loadModel, type Model } from './model.ts';

/** The larger model that helps each size. The two must have the same tokens. */
const HELPERS: Record<string, string> = { base: 'small' };
/** A model that could not be had, as when offline, is not tried again for this long. */
const RETRY_MS = 600_000;

/** The model for a second look. Without `patience` it is given only once it has loaded, and so delays nobody. */
export function createSecondModel(place: { modelsDir: string; threads: number }) {
  const released = new AbortController();
  let loading: Promise<void> | undefined;
  let model: Model | undefined;
  let failedAt = Number.NEGATIVE_INFINITY;
  let watching: Patience | undefined;

  async function load(name: string): Promise<void> {
    try {
      model = await loadModel(name, {
        ...place,
        signal: released.signal,
        onProgress: (step) => watching?.onProgress?.(step),
      });
    } catch (error) {
      [loading, failedAt] = [undefined, performance.now()];
      if (!released.signal.aborted) logFailure('the model for a second look could not be loaded')(error);
    }
  }

  return {
    async get(settings: SttSettings, { signal, patience }: { signal?: AbortSignal; patience?: Patience }) {
      if (settings.secondLook !== 'on' || !Object.hasOwn(HELPERS, settings.whisperModel)) return undefined;
      const startedAt = performance.now();
      if (startedAt > failedAt + RETRY_MS) loading ??= load(HELPERS[settings.whisperModel] as string);
      if (model || !loading || !patience) return model;
      watching = patience;
      await untilAborted(loading, signal).finally(() => (watching = undefined));
      patience.onWaited?.(performance.now() - startedAt);
      return model as Model | undefined;
    },
    async release() {
      released.abort();
      await loading;
      await model?.release();
    },
  };
}
