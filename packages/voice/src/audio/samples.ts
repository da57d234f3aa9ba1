/** The rate of all audio that is listened to: Silero and Whisper both expect it. */
export const SAMPLE_RATE_HZ = 16_000;

export function joinSamples(parts: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
