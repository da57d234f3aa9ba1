import type { FileBytes } from './file-bytes.ts';

/** Layer III bit rates in kbit/s. */
const MPEG_1_RATES = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_RATES = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG_1_HZ = [44_100, 48_000, 32_000];
const ID3V1_BYTES = 128;
/** More than the largest FLAC frame of speech or music. */
const FLAC_TAIL_BYTES = 2 ** 20;

/** Where the audio starts, after any ID3v2 tag. */
function afterTag({ at, text }: FileBytes): number {
  if (text(0, 3) !== 'ID3') return 0;
  const footer = at(5, 1).readUInt8() & 0x10 ? 10 : 0;
  return 10 + footer + at(6, 4).reduce((length, byte) => length * 128 + (byte & 0x7f), 0);
}

/** Steps from frame to frame, until the file ends or something else begins, such as a tag. */
function walk(file: FileBytes, lengthOf: (header: Buffer) => number) {
  let [offset, frames] = [afterTag(file), 0];
  while (offset < file.size) {
    const header = file.at(offset, 6);
    const isPartOfHeader = header[0] === 0xff && file.size - offset < header.length;
    const length = isPartOfHeader ? header.length : lengthOf(header);
    if (!length) break;
    offset += length;
    frames++;
  }
  return { frames, left: file.size - offset };
}

function mp3FrameBytes(header: Buffer): number {
  const bits = header.readUInt32BE();
  const [version, layer] = [(bits >> 19) & 3, (bits >> 17) & 3];
  if (bits >>> 21 !== 0x7ff || layer !== 1 || version === 1) return 0;
  const kilobits = (version === 3 ? MPEG_1_RATES : MPEG_2_RATES)[(bits >> 12) & 15];
  const hz = (MPEG_1_HZ[(bits >> 10) & 3] ?? 0) / (version === 3 ? 1 : version === 2 ? 2 : 4);
  return kilobits && hz ? Math.floor(((version === 3 ? 144_000 : 72_000) * kilobits) / hz) + ((bits >> 9) & 1) : 0;
}

/** The last frame is not whole, or there are fewer than the encoder counted in the first. */
export function endsInsideMp3(file: FileBytes): boolean {
  const first = file.at(afterTag(file), 64);
  const mark = first.toString('latin1', 0, 40).search(/Xing|Info/);
  const counted = mark >= 0 && first.readUInt32BE(mark + 4) & 1 ? first.readUInt32BE(mark + 8) : 0;
  const { frames, left } = walk(file, mp3FrameBytes);
  return left < 0 || (left === 0 && frames < counted);
}

export function endsInsideAdts(file: FileBytes): boolean {
  const frameBytes = (header: Buffer): number =>
    (header.readUInt16BE() & 0xfff6) === 0xfff0 ? (header.readUIntBE(3, 3) >> 5) & 0x1fff : 0;
  return walk(file, frameBytes).left < 0;
}

/**
 * Only for a stream that states no length, since the others are checked against theirs. A whole frame leaves a CRC-16
 * of 0, so the checksum is run backwards from 0 at the end of the file, and must be 0 again at a frame's sync code.
 */
export function endsInsideFlac(file: FileBytes): boolean {
  if (afterTag(file) === 0 && (file.at(18, 8).readBigUInt64BE() & (2n ** 36n - 1n)) > 0n) return false;
  const isTagged = file.size > ID3V1_BYTES && file.text(file.size - ID3V1_BYTES, 3) === 'TAG';
  const end = file.size - (isTagged ? ID3V1_BYTES : 0);
  const tail = file.at(Math.max(0, end - FLAC_TAIL_BYTES), Math.min(end, FLAC_TAIL_BYTES));
  for (let [index, crc] = [tail.length - 1, 0]; index >= 0; index--) {
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? ((crc ^ 0x8005) >> 1) | 0x8000 : crc >> 1;
    crc ^= tail.readUInt8(index) << 8;
    if (crc === 0 && tail[index] === 0xff && ((tail[index + 1] ?? 0) & 0xfe) === 0xf8) return false;
  }
  return true;
}
