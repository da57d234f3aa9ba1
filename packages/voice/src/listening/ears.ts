import type { ListenMode } from '#protocol/live';
import { deferred } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import { FRAME_SAMPLES } from '../detect/frame.ts';
import { createHearing, type Hearing, type HearingSettings, type Transcript } from '../hearing.ts';
import { CAPABILITIES, WAKE_WORD_FALLBACK } from '../transcribers/capabilities.ts';
import { createListener, type ListenerOptions } from './listener.ts';
import type { ListeningWorker } from './listening.worker.ts';
import type { Pass } from './passes.ts';
import { createTurnModel, type TurnModel } from './turn-model.ts';
import weights from './turn-weights.json' with { type: 'json' };
import type { Listener } from './types.ts';

export type { Listener, ListenerEvent } from './types.ts';

export interface ListenOptions extends Pick<ListenerOptions, 'replay' | 'onEvent'> {
  settings: HearingSettings;
  mode: ListenMode;
  wakeWord: string;
  /** Replaces the built-in turn model. */
  turnModel?: TurnModel;
}

/** Turns microphone audio into events. A host has one, which all its listeners share. */
export interface Ears {
  /** Fetches and loads the models ahead of the first word. Give `mode`, since the wake word may need a model of its own. */
  warm(settings: HearingSettings, options?: { signal?: AbortSignal; mode?: ListenMode }): Promise<void>;
  listen(options: ListenOptions): Listener;
  /** Resolves when nobody is in the middle of a request. Background work waits for it, to leave Whisper the cores. */
  whenQuiet(): Promise<void>;
  /** Closes every listener. `hearing` stays open. */
  close(): Promise<void>;
}

export function createEars(options: { modelsDir: string; hearing: Pick<Hearing, 'transcribe' | 'warm'> }): Ears {
  const { modelsDir, hearing } = options;
  const worker = startWorker<ListeningWorker>('listening');
  /** Checks for the wake word beside another transcriber, since a `Hearing` keeps only one loaded. */
  const wakeHearing = createHearing({ modelsDir });
  const listeners = new Set<Listener>();
  const speaking = new Map<Listener, ReturnType<typeof deferred<void>>>();

  function fallSilent(listener: Listener): void {
    speaking.get(listener)?.resolve();
    speaking.delete(listener);
  }

  const detect: ListenerOptions['detect'] = (request) => worker.call('detect', request);

  async function transcribe(pass: Pass, chosen: HearingSettings, signal: AbortSignal): Promise<Transcript> {
    const language = (chosen.language === 'auto' && pass.language) || chosen.language;
    const settings = { ...chosen, language, vocabulary: pass.hint ?? chosen.vocabulary };
    const call = { signal, draft: pass.draft };
    const { realtime, confidence } = CAPABILITIES[chosen.transcriber];
    if (realtime) return hearing.transcribe(pass.samples, settings, call);
    if (pass.asleep)
      return wakeHearing.transcribe(pass.samples, { ...settings, transcriber: WAKE_WORD_FALLBACK }, call);
    // Without a confidence, words that were made up for a noise could not be told from real ones.
    return pass.clear || confidence ? hearing.transcribe(pass.samples, chosen, { signal }) : { text: '', tokens: [] };
  }

  return {
    async warm(settings, { signal, mode } = {}) {
      await Promise.all([
        detect({ samples: new Float32Array(FRAME_SAMPLES) }),
        hearing.warm(settings, { signal }),
        mode === 'wake' &&
          !CAPABILITIES[settings.transcriber].realtime &&
          wakeHearing.warm({ ...settings, transcriber: WAKE_WORD_FALLBACK }, { signal }),
      ]);
    },
    listen({ settings, turnModel = createTurnModel(weights), onEvent, ...rest }) {
      const listener: Listener = createListener({
        turnModel,
        ...rest,
        realtime: CAPABILITIES[settings.transcriber].realtime,
        onEvent(event, atMs) {
          // Speech without the wake word sends no `words` event, so a television does not delay background work.
          if (event.type === 'words' && !speaking.has(listener)) speaking.set(listener, deferred());
          if (event.type === 'utterance' || event.type === 'dropped') fallSilent(listener);
          onEvent(event, atMs);
        },
        detect,
        transcribe: (pass, signal) => transcribe(pass, settings, signal),
      });
      listeners.add(listener);
      return {
        ...listener,
        close() {
          listeners.delete(listener);
          fallSilent(listener);
          listener.close();
        },
      };
    },
    whenQuiet: async () => void (await Promise.all([...speaking.values()].map(({ promise }) => promise))),
    async close() {
      for (const listener of listeners) fallSilent(listener);
      for (const listener of listeners) listener.close();
      listeners.clear();
      await Promise.all([worker.close(), wakeHearing.close()]);
    },
  };
}
