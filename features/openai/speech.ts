import { setImmediate as nextTick } from 'node:timers/promises';
import { z } from 'zod';
import type { Needs, Route } from '#agent/index';
import { usualLanguage } from '#language/detect';
import { parseInput } from '#protocol/parse';
import { createResampler, type Resampler } from '#voice/audio/resample';
import { fromPcm, joinSamples } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import { streamSpeech } from '#voice/live/speech-stream';
import { type Speech, toPcm } from '#voice/tts/speech';
import { limited } from './limited.ts';
import { streamed } from './streams.ts';

/** Raw samples carry no rate, and OpenAI's clients expect this one. */
const RATE_HZ = 24_000;
/** Converting this much holds up live audio for no more than a few milliseconds. */
const PIECE_SAMPLES = 4096;

type Sound = AsyncIterable<Float32Array>;

async function* atRate(speech: AsyncIterable<Speech>): Sound {
  let resampler: Resampler | undefined;
  for await (const { samples, sampleRate } of speech) {
    resampler ??= createResampler(sampleRate, RATE_HZ);
    for (let at = 0; at < samples.length; at += PIECE_SAMPLES)
      yield nextTick(resampler.push(fromPcm(samples.subarray(at, at + PIECE_SAMPLES))));
  }
  // Text with nothing to say still makes a file that plays.
  yield resampler?.flush() ?? new Float32Array(PIECE_SAMPLES);
}

async function* mp3(sound: Sound): AsyncGenerator<Uint8Array> {
  const encoder = await (await import('wasm-media-encoders')).createMp3Encoder();
  encoder.configure({ sampleRate: RATE_HZ, channels: 1, bitrate: 64 });
  // The encoder reuses its buffer.
  for await (const samples of sound) yield encoder.encode([samples]).slice();
  yield encoder.finalize().slice();
}

async function* pcm(sound: Sound): AsyncGenerator<Uint8Array> {
  for await (const samples of sound) yield Buffer.copyBytesFrom(toPcm(samples));
}

async function* wav(sound: Sound): AsyncGenerator<Uint8Array> {
  const parts: Float32Array[] = [];
  for await (const samples of sound) parts.push(samples);
  yield encodeWav(joinSamples(parts), RATE_HZ);
}

const FORMATS = { mp3: [mp3, 'audio/mpeg'], pcm: [pcm, 'audio/pcm'], wav: [wav, 'audio/wav'] } as const;

const speechSchema = z.object({
  input: z.string().trim().min(1, 'the text is empty').max(4096, 'expected at most 4096 characters'),
  response_format: z.enum(['mp3', 'wav', 'pcm']).default('mp3'),
  stream_format: z.literal('audio').optional(),
});

export const speechRoute = ({ tts }: Needs<'tts'>): Route['answer'] =>
  limited('texts to speak', async ({ json, settings, signal }) => {
    const { input, response_format: format } = parseInput(speechSchema, await json());
    const language = usualLanguage(settings.language);
    const speech = streamSpeech({ speak: (text, options) => tts.speak(text, settings, options), language, signal });
    speech.write(input);
    speech.end();
    const [encode, type] = FORMATS[format];
    return streamed(encode(atRate(speech.sound)), type);
  });
