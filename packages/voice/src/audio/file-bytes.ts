import { readSync } from 'node:fs';

const WINDOW_BYTES = 64 * 1024;

/** Reads a file a few bytes at a time, at rising offsets. This blocks the thread, as decoding does. */
export function fileBytes(descriptor: number, size: number) {
  let [start, window] = [0, Buffer.alloc(0)];
  /** Bytes past the end of the file read as zeros. */
  function at(offset: number, length: number): Buffer {
    if (offset < start || offset + length > start + window.length) {
      [start, window] = [offset, Buffer.alloc(Math.max(length, WINDOW_BYTES))];
      if (offset < size) readSync(descriptor, window, 0, window.length, offset);
    }
    return window.subarray(offset - start, offset - start + length);
  }
  return { size, at, text: (offset: number, length: number) => at(offset, length).toString('latin1') };
}

export type FileBytes = ReturnType<typeof fileBytes>;
