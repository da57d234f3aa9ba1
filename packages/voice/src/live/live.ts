import { type Handlers, type liveMethods, type Progress, toFailure, usageError } from '#protocol/index';
import { fromPcm } from '../audio/samples.ts';
import type { Listening } from '../listening/listening.ts';
import type { TextToSpeech } from '../tts/text-to-speech.ts';
import type { LiveAgent } from './agent.ts';
import { systemClock } from './clock.ts';
import type { Microphones } from './microphones.ts';
import type { LiveLink, Session } from './session.ts';

interface LiveOptions {
  agent: LiveAgent;
  listening: Listening;
  tts: TextToSpeech;
  microphones: Microphones;
  link: LiveLink;
  /** Gets the progress of the voice's download. */
  onProgress(progress: Progress): void;
}

export interface Live {
  handlers: Handlers<keyof typeof liveMethods>;
  /** Takes microphone samples. A promise asks the connection to stop reading until it resolves. */
  hear(samples: Int16Array): Promise<void> | undefined;
  close(): void;
}

/** A connection's live methods. It has at most one session at a time. */
export function createLive({ agent, listening, tts, microphones, link, onProgress }: LiveOptions): Live {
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
    if (!session) throw usageError('There is no live session. Call live.start first.');
    return session;
  }

  const answered = (_done: unknown): Record<string, never> => ({});

  return {
    handlers: {
      async 'live.start'(params, callSignal) {
        stop();
        starting = new AbortController();
        const signal = AbortSignal.any([starting.signal, callSignal]);
        const chosen = agent.settings();
        const mode = params.mode ?? chosen.listenMode;
        // An unknown task or conversation is refused before any model is fetched.
        const { mode: _mode, speak: _speak, replay: _replay, ...request } = params;
        const conversationId = await agent.findConversation(request);
        const [{ startSession }, voiceError] = await Promise.all([
          import('./session.ts'),
          params.speak && tts.warm(chosen, { signal, onProgress }).catch(toFailure),
          listening.warm(chosen, { signal, mode }),
        ]);
        signal.throwIfAborted();
        if (!params.replay) release = microphones.admit(chosen);
        // Without a voice, replies are still shown.
        if (voiceError) link.emit({ type: 'live.error', error: voiceError });
        const start = { ...params, ...(conversationId && { conversationId }), mode };
        const nextSpeechId = (): number => ++lastSpeechId;
        session = startSession({ agent, listening, tts, clock: systemClock, link, start, nextSpeechId });
        return { mode, wakeWord: chosen.wakeWord };
      },
      async 'live.update'(change) {
        const current = started();
        if (change.conversationId) await agent.findConversation({ conversationId: change.conversationId });
        return answered(current.update(change));
      },
      'live.press': async ({ down }) => answered(started().press(down)),
      'live.played': async (report) => answered(session?.played(report)),
      'live.hush': async () => answered(session?.hush()),
      'live.finish': async () => answered(await started().finish()),
      'live.stop': async () => answered(stop()),
    },
    hear: (samples) => session?.hear(fromPcm(samples)),
    close: stop,
  };
}
