import { type FileHandle, open, stat } from 'node:fs/promises';
import { decodeChunked } from 'audio-decode';
import audioType from 'audio-type';
import { messageOf, SaysoError } from '#protocol/errors';
import { isCutShort } from './cut-short.ts';
import { downmix } from './downmix.ts';
import { fileBytes } from './file-bytes.ts';
import { flacSteps } from './flac-steps.ts';
import { leadingIndex } from './mp4-index.ts';
import { createResampler, type Resampler } from './resample.ts';
import { SAMPLE_RATE_HZ } from './samples.ts';
import { simplifyWavHeader } from './wav-header.ts';

const MAX_FILE_GIB = 4;
const MAX_HOURS = 6;
const MIN_RATE_HZ = 4000;
const MAX_RATE_HZ = 768_000;
const ROUNDING_SECONDS = 0.001;
const CHUNK_BYTES = 64 * 1024;

export interface RecordingPart {
  samples: Float32Array;
  /** How much of the file has been read, from 0 to 1. */
  share: number;
}

/** A recording as 16 kHz mono, a part at a time. Decoding blocks its thread, so import this only in a worker. */
export async function* readRecording(path: string): AsyncGenerator<RecordingPart> {
  const unreadable = (why: string): SaysoError => new SaysoError('audio', `${path} ${why}.`);
  const tooLong = (): SaysoError => unreadable(`is over ${MAX_HOURS} hours long, so split it first`);
  const cutShort = (): SaysoError => unreadable('is cut short: its end is missing. Copy or record it again');
  let file: FileHandle | undefined;
  try {
    const facts = await stat(path);
    if (!facts.isFile())
      throw unreadable(`is ${facts.isDirectory() ? 'a folder' : 'a pipe or device'}, not a recording`);
    if (facts.size === 0) throw unreadable('is empty');
    if (facts.size > MAX_FILE_GIB * 2 ** 30) throw unreadable(`is over ${MAX_FILE_GIB} GiB, so split it first`);

    file = await open(path);
    const source = await openSource(file);
    if (!source) throw unreadable('is not audio in a known format, such as WAV, FLAC, MP3, M4A, Ogg or WebM');
    if (source.declaredSeconds > MAX_HOURS * 3600) throw tooLong();
    if (isCutShort(fileBytes(file.fd, facts.size), source.format)) throw cutShort();

    let resampler: Resampler | undefined;
    let seconds = 0;
    for await (const { channelData, sampleRate } of decodeChunked(source.chunks, source.format)) {
      if (!(sampleRate >= MIN_RATE_HZ && sampleRate <= MAX_RATE_HZ)) {
        throw unreadable(`has a sample rate of ${sampleRate} Hz, outside ${MIN_RATE_HZ} to ${MAX_RATE_HZ}`);
      }
      const mono = downmix(channelData);
      seconds += mono.length / sampleRate;
      if (seconds > MAX_HOURS * 3600) throw tooLong();
      resampler ??= createResampler(Math.round(sampleRate), SAMPLE_RATE_HZ);
      yield { samples: resampler.push(mono), share: source.bytesRead() / facts.size };
    }
    if (!resampler) throw unreadable('holds no audio that can be decoded');
    if (seconds < source.declaredSeconds - ROUNDING_SECONDS) throw cutShort();
    yield { samples: resampler.flush(), share: 1 };
  } catch (error) {
    if (error instanceof SaysoError) throw error;
    const missing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    throw unreadable(missing ? 'does not exist' : `cannot be read as audio (${messageOf(error)})`);
  } finally {
    await file?.close();
  }
}

type Format = Parameters<typeof decodeChunked>[1];

/** The length in a FLAC file's first block. It is 0 when unknown, and for any other file. */
function flacSeconds(head: Buffer): number {
  if (head.length < 26 || head.toString('latin1', 0, 4) !== 'fLaC') return 0;
  const info = head.readBigUInt64BE(18);
  return Number(info & (2n ** 36n - 1n)) / Math.max(MIN_RATE_HZ, Number(info >> 44n));
}

/** The file's bytes as the decoder wants them, if its content names a format. Its extension plays no part. */
async function openSource(file: FileHandle) {
  let position = 0;
  // Not a Buffer: the decoders count on `slice` making a copy.
  async function next(): Promise<Uint8Array> {
    const { buffer, bytesRead } = await file.read(new Uint8Array(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    position += bytesRead;
    return buffer.slice(0, bytesRead);
  }

  const head = await next();
  simplifyWavHeader(Buffer.from(head.buffer));
  const format = audioType(head) as Format | undefined;
  if (!format) return undefined;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const index = format === 'm4a' ? await leadingIndex(file) : undefined;
    if (index) yield new Uint8Array(index);
    for (let chunk = head; chunk.length > 0; chunk = await next()) yield chunk;
  }
  return {
    format,
    declaredSeconds: flacSeconds(Buffer.from(head.buffer)),
    chunks: format === 'flac' ? flacSteps(chunks()) : chunks(),
    bytesRead: () => position,
  };
}
