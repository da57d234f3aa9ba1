import { locate } from '#agent/conversations/conversations';
import { taskNamed } from '#agent/loop/select';
import type { SpeechFrame } from '#protocol/audio-frames';
import { SaysoError, toFailure } from '#protocol/errors';
import type { LiveEvent, liveMethods } from '#protocol/live';
import type { Handlers } from '#protocol/methods';
import type { EffectiveSettings } from '#protocol/settings';
import type { LiveParts } from './replies.ts';
import type { Session } from './session.ts';

/** The connection that a live session talks through. */
export interface LiveLink {
  emit(event: LiveEvent): void;
  /** Resolves once the frame has left for the client, or the connection has closed. */
  sendSpeech(frame: SpeechFrame): Promise<void>;
}

export interface Live {
  handlers: Handlers<keyof typeof liveMethods>;
  /** Takes microphone samples. A promise asks the connection to stop reading until it resolves. */
  hear(samples: Int16Array): Promise<void> | undefined;
  close(): void;
}

/** A connection's live methods. It has at most one session at a time. */
export function createLive(parts: LiveParts, settings: () => EffectiveSettings, link: LiveLink): Live {
  let session: Session | undefined;
  let starting = new AbortController();
  let lastSpeechId = 0;
  let release = (): void => {};

  function stop(): void {
    starting.abort();
    session?.close();
    session = undefined;
    release();
  }

  function started(): Session {
    if (!session) throw new SaysoError('usage', 'There is no live session. Call live.start first.');
    return session;
  }

  const answered = (_done: unknown): Record<string, never> => ({});

  return {
    handlers: {
      async 'live.start'(params, callSignal) {
        stop();
        starting = new AbortController();
        const signal = AbortSignal.any([starting.signal, callSignal]);
        const chosen = settings();
        const mode = params.mode ?? chosen.listenMode;
        if (params.task) taskNamed(parts.catalogs.current(), params.task);
        const [{ startSession }, { toCreate, conversationId }, voiceError] = await Promise.all([
          import('./session.ts'),
          locate(parts.db, params),
          params.speak && parts.voice.warm(chosen, { signal, onProgress: parts.events.progress }).catch(toFailure),
          parts.ears.warm(chosen, { signal, mode }),
        ]);
        signal.throwIfAborted();
        if (!params.replay) release = parts.microphones.admit(chosen);
        // Without a voice, replies are still shown.
        if (voiceError) link.emit({ type: 'live.error', error: voiceError });
        const start = { ...params, ...(!toCreate && { conversationId }), mode };
        session = startSession({ parts, link, start, settings, nextSpeechId: () => ++lastSpeechId });
        return { mode, wakeWord: chosen.wakeWord };
      },
      async 'live.update'(change) {
        const current = started();
        if (change.conversationId) await locate(parts.db, change);
        return answered(current.update(change));
      },
      'live.press': async ({ down }) => answered(started().press(down)),
      'live.played': async (report) => answered(session?.played(report)),
      'live.hush': async () => answered(session?.hush()),
      'live.finish': async () => answered(await started().finish()),
      'live.stop': async () => answered(stop()),
    },
    hear: (samples) => session?.hear(Float32Array.from(samples, (sample) => sample / 32_768)),
    close: stop,
  };
}
