import { readSync } from 'node:fs';

const WINDOW_BYTES = 64 * 1024;

/** A file that is read a few bytes at a time, at rising offsets. */
export interface FileBytes {
  size: number;
  /** Bytes past the end of the file read as zeros. */
  at(offset: number, length: number): Buffer;
  text(offset: number, length: number): string;
}

/** Reading blocks the thread, as decoding does. */
export function fileBytes(descriptor: number, size: number): FileBytes {
  let [start, window] = [0, Buffer.alloc(0)];
  function at(offset: number, length: number): Buffer {
    if (offset < start || offset + length > start + window.length) {
      [start, window] = [offset, Buffer.alloc(Math.max(length, WINDOW_BYTES))];
      if (offset < size) readSync(descriptor, window, 0, window.length, offset);
    }
    return window.subarray(offset - start, offset - start + length);
  }
  return { size, at, text: (offset, length) => at(offset, length).toString('latin1') };
}
