import { SaysoError } from '#protocol/index';
import { deferred, untilAborted } from '#runtime/promises';
import type { Speech } from '../tts/speech.ts';
import { createSynthesis, type Speak, secondsOf } from './synthesis.ts';

/** How much sound is made ahead of a slow reader. */
const AHEAD_SECONDS = 10;

/** Speaks text as it is written, for a client that plays the sound itself. */
export function streamSpeech({ speak, language, signal }: { speak: Speak; language: string; signal: AbortSignal }) {
  let failure: unknown;
  let changed = deferred();
  const synthesis = createSynthesis({ speak, language, onError: (error) => (failure = error) });
  synthesis.onChange = () => changed.resolve();

  async function* sound(): AsyncGenerator<Speech> {
    try {
      for (
        let seconds = 0;
        !synthesis.isDrained() && !synthesis.isMute();
        await untilAborted(changed.promise, signal)
      ) {
        changed = deferred();
        synthesis.allow(seconds + AHEAD_SECONDS);
        for (const chunk of synthesis.take()) {
          seconds += secondsOf(chunk);
          yield chunk;
          changed.resolve();
        }
      }
      if (synthesis.isMute())
        throw (
          failure ??
          new SaysoError(
            'refused',
            `There is no voice for "${synthesis.transcript().language}". Name one in the voices setting.`,
          )
        );
    } finally {
      synthesis.mute();
    }
  }
  return { write: (text: string): void => synthesis.write(text), end: synthesis.end, sound: sound() };
}
