import type { SpeechFrame } from '#protocol/audio-frames';
import { createRoom, FRAME_MS, type RoomOptions } from '#test/room';
import { createEchoGuard } from '#voice/echo/guard';
import type { Listening } from '#voice/listening/listening';
import { type LiveClip, lastSound, samplesIn } from '../voice-to-voice/clips.ts';
import { SETTINGS } from './replay.ts';

/** How far into the reply the user begins, from the first clip to the last. */
const [EARLIEST_SECONDS, LATEST_SECONDS] = [0.5, 3];
export const GIVE_UP_MS = 2000;
/** The room's noise is heard for this long before the reply. */
const REPLY_AT_MS = 300;
/** A prepared clip has 400 ms before Silero's first frame of speech. A soft beginning may reach 100 ms into them. */
const SURELY_BEFORE_SPEECH = samplesIn(300);

/** Speakers at half their own level, up to 400 ms late, in a room that rings for 300 ms. */
export const speakers = (trial: number): RoomOptions => ({
  echoGain: 0.5,
  delayMs: (trial % 5) * 100,
  reverbMs: 300,
  seed: trial,
});

export const ROOMS = { interruption: (): RoomOptions => ({}), 'interruption-with-echo': speakers };

export interface Interruption {
  samples: Float32Array;
  atSeconds: number;
}

/** Each clip from its first sound of speech, and when it begins. */
export const interruptionsBy = (clips: LiveClip[]): Interruption[] =>
  clips.map(({ samples }, index) => ({
    samples: samples.subarray(samples.length - lastSound(samples.toReversed(), samples.length - SURELY_BEFORE_SPEECH)),
    atSeconds: EARLIEST_SECONDS + ((LATEST_SECONDS - EARLIEST_SECONDS) * index) / clips.length,
  }));

/** The audio time from the user's first sound until a voice is noticed. It is negative if the echo was taken for one. */
export async function noticedAfterMs(
  listening: Listening,
  { room: options, reply, samples, atSeconds }: Interruption & { room: RoomOptions; reply: SpeechFrame },
): Promise<number> {
  const [room, guard] = [createRoom(options), createEchoGuard()];
  const spokeAtMs = REPLY_AT_MS + FRAME_MS * Math.round((atSeconds * 1000) / FRAME_MS);
  let isNoticed = false;
  const onEvent = (): void => {
    isNoticed = true;
  };
  const listener = listening.listen({
    settings: SETTINGS,
    mode: 'continuous',
    wakeWord: 'jarvis',
    replay: true,
    onEvent,
  });
  let ms = 0;
  for (; !isNoticed && ms < spokeAtMs + GIVE_UP_MS; ms += FRAME_MS) {
    if (ms === REPLY_AT_MS) for (const hearer of [room, guard]) hearer.play(reply, ms);
    if (ms === spokeAtMs) room.say(samples);
    await listener.hear(guard.filter(room.next(), ms + FRAME_MS));
  }
  listener.close();
  return ms - spokeAtMs;
}
