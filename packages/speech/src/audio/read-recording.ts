import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decodeChunked } from 'audio-decode';
import audioType from 'audio-type';
import { messageOf, SaysoError } from '#protocol/errors';
import { downmix } from './downmix.ts';
import { createResampler, type Resampler } from './resample.ts';
import { SAMPLE_RATE_HZ } from './samples.ts';

const MAX_FILE_GIB = 4;
const MAX_HOURS = 4;
const MIN_RATE_HZ = 4000;
const MAX_RATE_HZ = 768_000;

export interface RecordingPart {
  samples: Float32Array;
  /** How much of the file has been read, from 0 to 1. */
  share: number;
}

/** A recording as 16 kHz mono, a part at a time. Decoding blocks its thread, so import this only in a worker. */
export async function* readRecording(path: string): AsyncGenerator<RecordingPart> {
  const unreadable = (why: string): SaysoError => new SaysoError('audio', `${path} ${why}.`);
  try {
    const file = await stat(path);
    if (!file.isFile()) throw unreadable(`is ${file.isDirectory() ? 'a folder' : 'a pipe or device'}, not a recording`);
    if (file.size === 0) throw unreadable('is empty');
    if (file.size > MAX_FILE_GIB * 2 ** 30) throw unreadable(`is over ${MAX_FILE_GIB} GiB, so split it first`);

    const stream = createReadStream(path);
    try {
      const chunks = stream[Symbol.asyncIterator]();
      const head = asRiff((await chunks.next()).value);
      const format = audioType(head) as Parameters<typeof decodeChunked>[1] | undefined;
      if (!format) throw unreadable('is not audio in a known format, such as WAV, FLAC, MP3, M4A, Ogg or WebM');
      const bytes = async function* (): AsyncGenerator<Uint8Array> {
        yield head;
        yield* { [Symbol.asyncIterator]: () => chunks };
      };

      let resampler: Resampler | undefined;
      let seconds = 0;
      for await (const { channelData, sampleRate } of decodeChunked(bytes(), format)) {
        if (!(sampleRate >= MIN_RATE_HZ && sampleRate <= MAX_RATE_HZ)) {
          throw unreadable(`has a sample rate of ${sampleRate} Hz, outside ${MIN_RATE_HZ} to ${MAX_RATE_HZ}`);
        }
        const mono = downmix(channelData);
        seconds += mono.length / sampleRate;
        if (seconds > MAX_HOURS * 3600) throw unreadable(`is over ${MAX_HOURS} hours long, so split it first`);
        resampler ??= createResampler(Math.round(sampleRate), SAMPLE_RATE_HZ);
        yield { samples: resampler.push(mono), share: stream.bytesRead / file.size };
      }
      if (!resampler) throw unreadable('holds no audio that can be decoded');
      yield { samples: resampler.flush(), share: 1 };
    } finally {
      stream.destroy();
    }
  } catch (error) {
    if (error instanceof SaysoError) throw error;
    const missing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    throw unreadable(missing ? 'does not exist' : `cannot be read as audio (${messageOf(error)})`);
  }
}

/** RF64 is WAV with its lengths in an extra chunk, which the decoder skips to read to the end of the file. */
function asRiff(head: Buffer): Buffer {
  if (['RF64', 'BW64'].includes(head.toString('latin1', 0, 4))) head.write('RIFF', 0);
  return head;
}
