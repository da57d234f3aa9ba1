import { SAMPLE_RATE_HZ } from '#voice/audio/samples';
import type { ListenerEvent, Listening, ListenOptions } from '#voice/listening/listening';
import type { SttSettings } from '#voice/stt/speech-to-text';

export const SETTINGS: SttSettings = { transcriber: 'whisper', whisperModel: 'base', language: 'auto' };
/** White noise at about -65 dB, as in the voice-to-voice benchmark. */
const NOISE_PEAK = 0.001;
/** Longer than any wait for a turn's end. */
const AFTER_SAMPLES = 3 * SAMPLE_RATE_HZ;

export type TimedEvent = ListenerEvent & { atMs: number };

/** The samples in a quiet room, which goes on after them. */
export function inRoom(samples: Float32Array, after: number = AFTER_SAMPLES): Float32Array {
  let state = 1;
  return new Float32Array(samples.length + after).map((_, index) => {
    state = (state * 48_271) % 2_147_483_647;
    return (samples[index] ?? 0) + (state / 2 ** 30 - 1) * NOISE_PEAK;
  });
}

/** What a fresh listener makes of a recording. */
export async function replay(
  listening: Listening,
  samples: Float32Array,
  options: Pick<ListenOptions, 'mode' | 'turnModel'>,
): Promise<TimedEvent[]> {
  const events: TimedEvent[] = [];
  const onEvent: ListenOptions['onEvent'] = (event, atMs) => events.push({ ...event, atMs });
  const listener = listening.listen({ ...options, settings: SETTINGS, wakeWord: 'jarvis', replay: true, onEvent });
  await listener.hear(inRoom(samples));
  await listener.finish();
  listener.close();
  for (const event of events) if (event.type === 'error') throw event.error;
  return events;
}
