/** A dozen bytes of FLAC can expand to seconds of silence, so it is decoded in small steps. */
const STEP_BYTES = 1024;
const MAX_HEADER_BYTES = 16;

function nextSyncCode(bytes: Buffer): number {
  let at = bytes.indexOf(0xff, STEP_BYTES);
  while (at >= 0 && ((bytes[at + 1] ?? 0) & 0xfe) !== 0xf8) at = bytes.indexOf(0xff, at + 1);
  return at;
}

/** Cuts a FLAC stream into steps that never end inside a frame's header, because the decoder would lose a frame there. */
export async function* flacSteps(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length > STEP_BYTES + MAX_HEADER_BYTES) {
      const sync = nextSyncCode(rest);
      // The last byte is kept back, since it may be the first of a sync code.
      const end = sync < 0 ? rest.length - 1 : sync;
      yield new Uint8Array(rest.subarray(0, end));
      rest = rest.subarray(end);
    }
  }
  yield new Uint8Array(rest);
}
