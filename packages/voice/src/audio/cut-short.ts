import { endsInsideAdts, endsInsideFlac, endsInsideMp3 } from './cut-frames.ts';
import type { FileBytes } from './file-bytes.ts';

/** Some writers count the header into a WAV's audio, so its length is a few bytes too great. */
const MISCOUNTED_BYTES = 64;
const EBML_HEADER = '\x1a\x45\xdf\xa3';

/** A program that writes to a pipe cannot know the length, and puts a number near 2 or 4 GiB in its place. */
const isPlaceholder = (length: number): boolean =>
  length >= 0xffff0000 || (length >= 0x7f000000 && length <= 0x80000100);

function wav({ size, at, text }: FileBytes): boolean {
  let longLength: number | undefined;
  for (let offset = 12; offset + 8 <= size; ) {
    const [name, length] = [text(offset, 4), at(offset + 4, 4).readUInt32LE()];
    if (name === 'ds64') longLength = Number(at(offset + 16, 8).readBigUInt64LE());
    if (name === 'data') {
      const declared = longLength ?? length;
      const missing = offset + 8 + declared - size;
      return !isPlaceholder(declared) && missing > Math.min(MISCOUNTED_BYTES, declared / 100);
    }
    offset += 8 + length;
    if (length % 2 === 1 && !at(offset, 1)[0]) offset++;
  }
  return false;
}

function aiff({ size, at, text }: FileBytes): boolean {
  for (let offset = 12; offset + 8 <= size; ) {
    const length = at(offset + 4, 4).readUInt32BE();
    if (text(offset, 4) === 'SSND') return !isPlaceholder(length) && offset + 8 + length > size;
    offset += 8 + length + (length % 2);
  }
  return false;
}

function caf({ size, at }: FileBytes): boolean {
  let offset = 8;
  while (offset + 12 <= size) {
    const length = Number(at(offset + 4, 8).readBigInt64BE());
    if (length < 0) return false;
    offset += 12 + length;
  }
  return offset > size;
}

function mp4({ size, at, text }: FileBytes): boolean {
  let type = '';
  for (let offset = 0; offset + 8 <= size; ) {
    type = text(offset + 4, 4);
    const short = at(offset, 4).readUInt32BE();
    const length = short === 1 ? Number(at(offset + 8, 8).readBigUInt64BE()) : short;
    // A length of 0 means the rest of the file.
    if (length < 8) return false;
    offset += length;
    if (offset > size) return ['mdat', 'moov', 'moof'].includes(type);
  }
  return type === 'moof';
}

/** The end-of-stream flag is not required, because a recording of a live stream is whole without it. */
function ogg({ size, at, text }: FileBytes): boolean {
  let [offset, isInsidePacket] = [0, false];
  while (offset < size && 'OggS'.startsWith(text(offset, Math.min(4, size - offset)))) {
    const segments = at(offset + 27, at(offset + 26, 1).readUInt8());
    offset += 27 + segments.length + segments.reduce((sum, length) => sum + length, 0);
    isInsidePacket = segments.at(-1) === 255;
  }
  return offset > size || isInsidePacket;
}

/** A browser leaves the lengths of the segment and its clusters unknown, so those are entered and not stepped over. */
function matroska({ size, at }: FileBytes): boolean {
  const widthAt = (offset: number): number => Math.clz32(at(offset, 1).readUInt8()) - 23;
  let offset = 0;
  while (offset < size) {
    if (widthAt(offset) > 4) return false;
    offset += widthAt(offset);
    const width = widthAt(offset);
    if (width > 8) return offset >= size;
    const allOnes = (1n << BigInt(7 * width)) - 1n;
    const length = BigInt(`0x${at(offset, width).toString('hex')}`) & allOnes;
    offset += width + (length === allOnes ? 0 : Number(length));
  }
  return offset > size;
}

/** Whether a recording ends before its own structure says that it should. `format` is the decoder's name for it. */
export function isCutShort(file: FileBytes, format: string): boolean {
  const magic = file.text(0, 4);
  if (magic === 'OggS') return ogg(file);
  if (magic === EBML_HEADER) return matroska(file);
  const checks: Record<string, (file: FileBytes) => boolean> = {
    wav,
    aiff,
    caf,
    m4a: mp4,
    mp3: endsInsideMp3,
    aac: endsInsideAdts,
    flac: endsInsideFlac,
  };
  return checks[format]?.(file) ?? false;
}
