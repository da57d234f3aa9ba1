import { z } from 'zod';
import { usualLanguage } from '#language/detect';
import { type Settings, usageError } from '#protocol/index';
import { streamSpeech } from '#voice/live/speech-stream';
import { baseLanguage } from '#voice/tts/speech';
import type { TextToSpeech } from '#voice/tts/text-to-speech';
import { voiceLanguages } from './info.ts';
import type { Send } from './wire.ts';

const MAX_CHARACTERS = 20_000;
const CHUNK_SAMPLES = 2048;
const USUAL_RATE_HZ = 22_050;

export const voiceSchema = z.object({
  voice: z.object({ name: z.string().nullish(), language: z.string().nullish() }).nullish(),
});

export type Speaking = ReturnType<typeof startSpeaking>;

interface SpeakingOptions extends z.infer<typeof voiceSchema> {
  tts: Pick<TextToSpeech, 'speak'>;
  settings: Settings;
  send: Send;
  signal: AbortSignal;
}

/** Sends text as one stream of audio, which begins with its first clause. */
export function startSpeaking({ tts, settings, voice, send, signal }: SpeakingOptions) {
  const asked = [voice?.name, voice?.language].map((code) => baseLanguage(code ?? ''));
  const language = asked.find((code) => voiceLanguages(settings).includes(code)) ?? usualLanguage(settings.language);
  const speech = streamSpeech({ speak: (text, options) => tts.speak(text, settings, options), language, signal });
  let characters = 0;

  async function play(): Promise<void> {
    let hasBegun = false;
    async function sendSamples(samples: Int16Array, rate: number): Promise<void> {
      const data = { rate, width: 2, channels: 1 };
      if (!hasBegun) await send({ type: 'audio-start', data });
      hasBegun = true;
      for (let at = 0; at < samples.length; at += CHUNK_SAMPLES)
        await send({ type: 'audio-chunk', data, payload: Buffer.copyBytesFrom(samples, at, CHUNK_SAMPLES) });
    }
    for await (const { samples, sampleRate } of speech.sound) await sendSamples(samples, sampleRate);
    // Home Assistant cannot play a reply that has no samples.
    if (!hasBegun) await sendSamples(new Int16Array(CHUNK_SAMPLES), USUAL_RATE_HZ);
    await send({ type: 'audio-stop' });
  }

  return {
    played: play(),
    write(text: string): void {
      characters += text.length;
      if (characters > MAX_CHARACTERS) throw usageError(`At most ${MAX_CHARACTERS} characters are spoken at once.`);
      speech.write(text);
    },
    end: speech.end,
  };
}
