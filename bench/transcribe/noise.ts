import { SAMPLE_RATE_HZ } from '#voice/audio/samples';

const LOUDEST_SAMPLES = 0.128 * SAMPLE_RATE_HZ;

function loudest(samples: Float32Array): number {
  let [energy, most] = [0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - LOUDEST_SAMPLES] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return most;
}

/** Speech in a stretch of a room's sound, which `seed` picks. The ratio compares the loudest 128 ms of each. */
export function inRoom(
  speech: Float32Array,
  room: Float32Array,
  { db, seed }: { db: number; seed: number },
): Float32Array {
  const start = (seed * 7919 * 101) % (room.length - speech.length);
  const noise = room.subarray(start, start + speech.length);
  const gain = Math.sqrt(loudest(speech) / loudest(noise) / 10 ** (db / 10));
  const mixed = speech.map((sample, index) => sample + gain * (noise[index] as number));
  const peak = mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1);
  return mixed.map((sample) => sample / peak);
}
