import type { SpeechFrame } from '#protocol/audio-frames';
import { createPlayQueue, type PlayOrder, type PlayReport } from '#voice/audio/play-queue';
import { toPcm } from '#voice/tts/speech';
import { atOneRate, OUTPUT_HZ } from './one-rate.ts';

/** 20 ms. The device is given no more at a time, so that a pause is prompt. */
const BLOCK_SAMPLES = OUTPUT_HZ / 50;

interface PlayerOptions {
  /** Resolves when the device wants more. */
  write(samples: Int16Array): Promise<void>;
  report(played: PlayReport): void;
  onError(error: unknown): void;
}

/** Plays the host's spoken replies in order. */
export function createPlayer({ write, report, onError }: PlayerOptions) {
  const convert = atOneRate();
  const queue = createPlayQueue(OUTPUT_HZ, report);
  const block = new Float32Array(BLOCK_SAMPLES);
  let pumping = false;

  async function pump(): Promise<void> {
    pumping = true;
    for (let filled = queue.fill(block); filled > 0; filled = queue.fill(block)) {
      await write(toPcm(block.subarray(0, filled))).catch((error: unknown) => {
        queue.order({ type: 'clear' });
        onError(error);
      });
    }
    pumping = false;
  }

  function control(order: PlayOrder): void {
    queue.order(order);
    if (!pumping) void pump();
  }

  const play = (frame: SpeechFrame): void =>
    control({ type: 'add', speechId: frame.speechId, samples: convert(frame) });
  return { play, control };
}
