import type { SpeechFrame } from '#protocol/audio-frames';
import { SaysoError } from '#protocol/errors';
import type { LiveEvent, liveMethods } from '#protocol/live';
import type { Handlers } from '#protocol/methods';
import type { Overrides } from '#protocol/settings';
import type { Parts } from '../parts.ts';
import type { Turns } from '../turns/turns.ts';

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

export function createLive(_parts: Parts & { turns: Turns }, _overrides: Overrides, _link: LiveLink): Live {
  const refuse = (): Promise<never> => Promise.reject(new SaysoError('refused', 'This version cannot listen live.'));
  return {
    handlers: {
      'live.start': refuse,
      'live.update': refuse,
      'live.press': refuse,
      'live.played': refuse,
      'live.hush': refuse,
      'live.finish': refuse,
      'live.stop': refuse,
    },
    hear: () => undefined,
    close() {},
  };
}
