import type { ListenMode } from '#protocol/live';
import { deferred } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import type { Expected } from '../context/expected.ts';
import { createSpeechToText, type SpeechToText, type SttSettings, type Transcript } from '../stt/speech-to-text.ts';
import { CAPABILITIES, type TranscribeOptions, WAKE_WORD_FALLBACK } from '../stt/transcriber.ts';
import { FRAME_SAMPLES } from '../vad/frame.ts';
import { followContext } from './follow-context.ts';
import { createListener, type ListenerOptions } from './listener.ts';
import type { Pass } from './passes.ts';
import { createTurnModel, type TurnModel } from './turn-model.ts';
import weights from './turn-weights.json' with { type: 'json' };
import type { Listener } from './types.ts';
import type { VadWorker } from './vad.worker.ts';

export type { Listener, ListenerEvent } from './types.ts';

export interface ListenOptions extends Pick<ListenerOptions, 'replay' | 'onEvent'> {
  settings: SttSettings;
  mode: ListenMode;
  wakeWord: string;
  /** Replaces the built-in turn model. */
  turnModel?: TurnModel;
  /** What is likely to be said. It is asked whenever someone begins to speak, and must not reject. */
  expect?(): Promise<Expected | undefined>;
}

/** Turns microphone audio into events. A host has one, which all its listeners share. */
export function createListening(options: { modelsDir: string; stt: Pick<SpeechToText, 'transcribe' | 'warm'> }) {
  const { modelsDir, stt } = options;
  const worker = startWorker<VadWorker>('vad');
  /** Checks for the wake word beside another transcriber, since a `SpeechToText` keeps only one loaded. */
  const wakeWordStt = createSpeechToText({ modelsDir });
  const listeners = new Set<Listener>();
  const speaking = new Map<Listener, ReturnType<typeof deferred<void>>>();

  function fallSilent(listener: Listener): void {
    speaking.get(listener)?.resolve();
    speaking.delete(listener);
  }

  const detect: ListenerOptions['detect'] = (request) => worker.call('detect', request);

  async function transcribe(
    pass: Pass,
    chosen: SttSettings,
    { signal, expected, onGuess }: TranscribeOptions,
  ): Promise<Transcript> {
    const language = (chosen.language === 'auto' && pass.language) || chosen.language;
    const settings = { ...chosen, language };
    // What is expected must not help a sound to pass for the wake word.
    const call = { signal, expected, draft: pass.draft, hint: pass.hint, partial: pass.partial || pass.asleep };
    const { realtime, confidence } = CAPABILITIES[chosen.transcriber];
    if (realtime) return stt.transcribe(pass.samples, settings, { ...call, onGuess });
    if (pass.asleep)
      return wakeWordStt.transcribe(pass.samples, { ...settings, transcriber: WAKE_WORD_FALLBACK }, call);
    // Without a confidence, words that were made up for a noise could not be told from real ones.
    return pass.clear || confidence ? stt.transcribe(pass.samples, chosen, { signal }) : { text: '', tokens: [] };
  }

  return {
    /** Fetches and loads the models ahead of the first word. Give `mode`, since the wake word may need a model of its own. */
    async warm(settings: SttSettings, { signal, mode }: { signal?: AbortSignal; mode?: ListenMode } = {}) {
      await Promise.all([
        detect({ samples: new Float32Array(FRAME_SAMPLES) }),
        stt.warm(settings, { signal }),
        mode === 'wake' &&
          !CAPABILITIES[settings.transcriber].realtime &&
          wakeWordStt.warm({ ...settings, transcriber: WAKE_WORD_FALLBACK }, { signal }),
      ]);
    },
    listen({ settings, turnModel = createTurnModel(weights), onEvent, expect, ...rest }: ListenOptions): Listener {
      const context = followContext(expect, rest);
      const listener: Listener = createListener({
        turnModel,
        ...rest,
        realtime: CAPABILITIES[settings.transcriber].realtime,
        onEvent(event, atMs) {
          // Speech without the wake word sends no `words` event, so a television does not delay background work.
          if (event.type === 'words' && !speaking.has(listener)) speaking.set(listener, deferred());
          if (event.type === 'utterance' || event.type === 'dropped') fallSilent(listener);
          onEvent(context.onEvent(event), atMs);
        },
        detect,
        transcribe: (pass, signal, onGuess) =>
          context.hearing((expected) => transcribe(pass, settings, { signal, expected, onGuess })),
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
    /** Resolves when nobody is in the middle of a request. Background work waits for it, to leave Whisper the cores. */
    whenQuiet: async () => void (await Promise.all([...speaking.values()].map(({ promise }) => promise))),
    /** Closes every listener. `stt` stays open. */
    async close() {
      for (const listener of listeners) fallSilent(listener);
      for (const listener of listeners) listener.close();
      listeners.clear();
      await Promise.all([worker.close(), wakeWordStt.close()]);
    },
  };
}

export type Listening = ReturnType<typeof createListening>;
