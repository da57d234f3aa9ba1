const FIRST_CHUNK = 12;
const UNKNOWN_LENGTH = 0xffffffff;

/**
 * Rewrites in place, in a WAV file's first bytes, two things that the decoder does not know: RF64, which keeps its
 * lengths in a `ds64` chunk, and the byte of padding after a chunk of odd length. Other files are left alone.
 */
export function simplifyWavHeader(head: Buffer): void {
  const name = (offset: number): string => head.toString('latin1', offset, offset + 4);
  if (!['RIFF', 'RF64', 'BW64'].includes(name(0)) || name(8) !== 'WAVE') return;
  head.write('RIFF', 0);
  let longLength: number | undefined;
  for (let offset = FIRST_CHUNK; offset + 8 <= head.length; ) {
    const length = head.readUInt32LE(offset + 4);
    if (name(offset) === 'data') {
      if (longLength !== undefined) head.writeUInt32LE(Math.min(longLength, UNKNOWN_LENGTH), offset + 4);
      return;
    }
    if (name(offset) === 'ds64') longLength = Number(head.readBigUInt64LE(offset + 16));
    // Some writers leave the padding out, and then the next chunk's name is there.
    const padded = length % 2 === 1 && !head[offset + 8 + length] ? length + 1 : length;
    head.writeUInt32LE(padded, offset + 4);
    offset += 8 + padded;
  }
}
