import type { SpeechFrame } from '#protocol/audio-frames';
import type { LiveEvent, Params } from '#protocol/index';
import { joinSamples } from '#voice/audio/samples';
import { toPcm } from '#voice/tts/speech';
import { atOneRate, OUTPUT_HZ } from './one-rate.ts';

/** 20 ms. The device is given no more at a time, so that a pause is prompt. */
const BLOCK_SAMPLES = OUTPUT_HZ / 50;
const REPORT_SAMPLES = OUTPUT_HZ / 4;

export interface PlayerOptions {
  /** Resolves when the device wants more. */
  write(samples: Int16Array): Promise<void>;
  report(played: Params<'live.played'>): void;
  onError(error: unknown): void;
}

export interface Player {
  play(frame: SpeechFrame): void;
  control(event: LiveEvent): void;
  clear(): void;
}

interface Queued {
  id: number;
  unplayed: Float32Array;
  played: number;
  reported: number;
  paused: boolean;
  ended: boolean;
}

/** Plays the host's spoken replies in order. */
export function createPlayer({ write, report, onError }: PlayerOptions): Player {
  const convert = atOneRate();
  let queue: Queued[] = [];
  let pumping = false;

  function tell(speech: Queued, done = false): void {
    speech.reported = speech.played;
    report({ speechId: speech.id, seconds: speech.played / OUTPUT_HZ, done });
  }

  async function pump(): Promise<void> {
    if (pumping) return;
    pumping = true;
    for (let [speech] = queue; speech && !speech.paused; [speech] = queue) {
      const block = speech.unplayed.subarray(0, BLOCK_SAMPLES);
      if (block.length === 0) {
        if (!speech.ended) break;
        tell(speech, true);
        queue.shift();
        continue;
      }
      if (speech.played - speech.reported >= REPORT_SAMPLES) tell(speech);
      speech.unplayed = speech.unplayed.subarray(block.length);
      speech.played += block.length;
      await write(toPcm(block)).catch((error: unknown) => {
        queue = [];
        onError(error);
      });
    }
    pumping = false;
  }

  return {
    play(frame) {
      const sound = convert(frame);
      const speech = queue.find(({ id }) => id === frame.speechId);
      if (speech) speech.unplayed = joinSamples([speech.unplayed, sound]);
      else
        queue.push({
          id: frame.speechId,
          unplayed: sound,
          played: 0,
          reported: -Infinity,
          paused: false,
          ended: false,
        });
      void pump();
    },
    control(event) {
      const speech = 'speechId' in event && queue.find(({ id }) => id === event.speechId);
      if (!speech) return;
      if (event.type === 'speech.cancel') queue = queue.filter((other) => other !== speech);
      else if (event.type === 'speech.end') speech.ended = true;
      else speech.paused = event.type === 'speech.pause';
      if (event.type === 'speech.pause') tell(speech);
      void pump();
    },
    clear() {
      queue = [];
    },
  };
}
