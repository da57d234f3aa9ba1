/** The rate of all audio that is listened to: Silero and Whisper both expect it. */
export const SAMPLE_RATE_HZ = 16_000;

export const durationMs = (sampleCount: number): number => (1000 * sampleCount) / SAMPLE_RATE_HZ;
export const fromPcm = (pcm: Int16Array): Float32Array => Float32Array.from(pcm, (sample) => sample / 32_768);

function join<T extends Float32Array | Int16Array>(Samples: new (length: number) => T, parts: readonly T[]): T {
  const joined = new Samples(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export const joinSamples = (parts: readonly Float32Array[]): Float32Array => join(Float32Array, parts);
export const joinPcm = (parts: readonly Int16Array[]): Int16Array => join(Int16Array, parts);
