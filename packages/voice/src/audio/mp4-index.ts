import type { FileHandle } from 'node:fs/promises';

const PARENTS_OF_OFFSETS = ['moov', 'trak', 'mdia', 'minf', 'stbl'];
const MAX_INDEX_BYTES = 64 * 2 ** 20;

function boxAt(bytes: Buffer, offset: number) {
  const size = bytes.readUInt32BE(offset);
  const type = bytes.toString('latin1', offset + 4, offset + 8);
  return { type, size: size === 1 ? Number(bytes.readBigUInt64BE(offset + 8)) : size };
}

/**
 * Phones write an MP4's index after its audio, and the decoder would hold and then decode the whole file at once.
 * This is a copy of such an index to feed it first, with its offsets moved to suit. Undefined if the index comes first.
 */
export async function leadingIndex(file: FileHandle): Promise<Buffer | undefined> {
  const header = Buffer.alloc(16);
  let afterAudio = false;
  for (let offset = 0; (await file.read(header, 0, header.length, offset)).bytesRead === header.length; ) {
    const { type, size } = boxAt(header, 0);
    if (size < 8) break;
    if (type === 'moov') {
      if (!afterAudio) return undefined;
      if (size > MAX_INDEX_BYTES) break;
      const { buffer: index } = await file.read(Buffer.alloc(size), 0, size, offset);
      shiftOffsets(index, size);
      return index;
    }
    afterAudio ||= type === 'mdat';
    offset += size;
  }
  throw new Error('its index is missing, as when a recording was not finished');
}

function shiftOffsets(boxes: Buffer, shift: number): void {
  for (let offset = 0; offset + 8 <= boxes.length; ) {
    const { type, size } = boxAt(boxes, offset);
    if (size < 8) return;
    const body = boxes.subarray(offset + 8, offset + size);
    if (PARENTS_OF_OFFSETS.includes(type)) shiftOffsets(body, shift);
    // Both tables have a version and a count before their entries.
    for (let at = 8; type === 'stco' && at < body.length; at += 4)
      body.writeUInt32BE(body.readUInt32BE(at) + shift, at);
    for (let at = 8; type === 'co64' && at < body.length; at += 8) {
      body.writeBigUInt64BE(body.readBigUInt64BE(at) + BigInt(shift), at);
    }
    offset += size;
  }
}
