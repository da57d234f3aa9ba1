import { z } from 'zod';
import { type Settings, usageError } from '#protocol/index';
import { deferred } from '#runtime/promises';
import { downmix } from '#voice/audio/downmix';
import { createResampler } from '#voice/audio/resample';
import { durationMs, SAMPLE_RATE_HZ } from '#voice/audio/samples';
import type { ListenerEvent, Listening, ListenOptions } from '#voice/listening/listening';

const MAX_MINUTES = 5;
/** A speaker that was woken by mistake gives up after this long without words. */
const NO_WORDS_MS = 8000;
/** Audio that gets this far ahead of the clock is a recording, in which a pause is not the end. */
const AHEAD_MS = 1500;
/** How long such a stream may stay open after its last words. */
const LINGER_MS = 3000;

export const formatSchema = z.object({
  rate: z.int().min(8000).max(192_000),
  width: z.literal(2, 'expected 2, which is 16-bit samples'),
  channels: z.int().min(1).max(8),
});
type Format = z.infer<typeof formatSchema>;

export type Transcription = ReturnType<typeof startTranscription>;

function monoOf(bytes: Uint8Array, { width, channels }: Format): Float32Array {
  const frames = bytes.length / (width * channels);
  if (!Number.isInteger(frames)) throw usageError('An audio chunk must hold whole samples.');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const channel = (index: number): Float32Array =>
    Float32Array.from({ length: frames }, (_, at) => view.getInt16((at * channels + index) * width, true) / 32_768);
  return downmix(Array.from({ length: channels }, (_, index) => channel(index)));
}

/** Hears one request. The words are transcribed while they are spoken, and may be known before the audio stops. */
export function startTranscription(
  listening: Pick<Listening, 'listen'>,
  settings: Settings,
  format: Format,
  expect?: ListenOptions['expect'],
) {
  const findsEnd = settings.wyomingListener === 'sayso';
  const resampler = createResampler(format.rate, SAMPLE_RATE_HZ);
  const outcome = deferred<{ text: string } | { error: unknown }>();
  const startedAt = performance.now();
  const said: string[] = [];
  let [receivedMs, isRecording, isOver] = [0, false, false];
  let awaitsEnd = findsEnd;
  let timer: NodeJS.Timeout | undefined;

  function end(result: Parameters<typeof outcome.resolve>[0] = { text: said.join(' ') }): void {
    isOver = true;
    clearTimeout(timer);
    listener.close();
    outcome.resolve(result);
  }
  function endAfter(ms?: number): void {
    clearTimeout(timer);
    if (awaitsEnd && ms !== undefined) timer = setTimeout(end, ms);
  }

  function onEvent(event: ListenerEvent): void {
    if (event.type === 'error') end(event);
    if (event.type === 'voice') endAfter();
    if (event.type === 'utterance') said.push(event.text);
    if (event.type !== 'utterance' && event.type !== 'dropped') return;
    if (isRecording) endAfter(said.length > 0 ? LINGER_MS : NO_WORDS_MS);
    else endAfter(said.length > 0 ? 0 : Math.max(0, startedAt + NO_WORDS_MS - performance.now()));
  }
  const mode = findsEnd ? 'continuous' : 'push';
  const listener = listening.listen({ settings, mode, wakeWord: settings.wakeWord, replay: false, expect, onEvent });
  if (!findsEnd) listener.press(true);
  endAfter(NO_WORDS_MS);

  return {
    /** Empty if nothing was said. */
    text: outcome.promise.then((result) => ('text' in result ? result.text : Promise.reject(result.error))),
    async hear(bytes: Uint8Array): Promise<void> {
      if (isOver) return;
      const samples = resampler.push(monoOf(bytes, format));
      receivedMs += durationMs(samples.length);
      if (receivedMs > MAX_MINUTES * 60_000)
        throw usageError(`A request holds at most ${MAX_MINUTES} minutes of audio.`);
      isRecording ||= receivedMs - (performance.now() - startedAt) > AHEAD_MS;
      await listener.hear(samples);
    },
    async stop(): Promise<void> {
      awaitsEnd = false;
      endAfter();
      await listener.hear(resampler.flush());
      if (!findsEnd) listener.press(false);
      await listener.finish();
      end();
    },
    close: () => end(),
  };
}
