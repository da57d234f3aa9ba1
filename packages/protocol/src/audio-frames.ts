/** A binary message from a client is mono 16-bit little-endian PCM at this rate, up to a second of it. */
export const MICROPHONE_HZ = 16_000;

/** A binary message from the host: the speech's id and the rate as 32-bit little-endian numbers, then mono PCM. */
export interface SpeechFrame {
  speechId: number;
  sampleRate: number;
  samples: Int16Array;
}

const HEADER_BYTES = 8;

export function encodeSpeechFrame({ speechId, sampleRate, samples }: SpeechFrame): Uint8Array {
  const buffer = new ArrayBuffer(HEADER_BYTES + samples.byteLength);
  new Uint32Array(buffer, 0, 2).set([speechId, sampleRate]);
  new Int16Array(buffer, HEADER_BYTES).set(samples);
  return new Uint8Array(buffer);
}

export function decodeSpeechFrame(buffer: ArrayBuffer): SpeechFrame {
  const [speechId = 0, sampleRate = 0] = new Uint32Array(buffer, 0, 2);
  return { speechId, sampleRate, samples: new Int16Array(buffer, HEADER_BYTES) };
}
