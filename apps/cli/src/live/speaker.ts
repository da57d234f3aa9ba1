import speaker from '@audio/speaker';
import { SaysoError } from '#protocol/index';
import { OUTPUT_HZ } from './one-rate.ts';

/** The device buffers about twice this much, and still plays it after playback is paused. */
const BUFFER_MS = 30;

/** The system's default output. */
export function openSpeaker() {
  try {
    // The library's other backend pipes to a player, which cannot be silenced promptly.
    const device = speaker({ sampleRate: OUTPUT_HZ, channels: 1, bufferSize: BUFFER_MS, backend: 'miniaudio' });
    return {
      write: ({ buffer, byteOffset, byteLength }: Int16Array) =>
        new Promise<void>((resolve, reject) =>
          device(Buffer.from(buffer, byteOffset, byteLength), (error) => (error ? reject(error) : resolve())),
        ),
      close: device.close,
    };
  } catch (cause) {
    throw new SaysoError('audio', 'No speaker could be opened. --mute shows replies without speaking them.', { cause });
  }
}

export type Speaker = ReturnType<typeof openSpeaker>;
