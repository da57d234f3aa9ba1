import { readFileSync, statSync } from 'node:fs';
import { messageOf, SaysoError, tryOr, usageError } from '#protocol/index';

const notUtf8 = (source: string): SaysoError => usageError(`${source} is not UTF-8 text. Save it as UTF-8.`);

/** Drops a byte-order mark. `source` names the text in an error. */
export function decodeText(bytes: Uint8Array, source: string): string {
  const text = tryOr(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  // UTF-16 without a mark is valid UTF-8, but full of zero bytes.
  if (text === undefined || bytes.includes(0)) throw notUtf8(source);
  return text;
}

/** A file that a person wrote. Every failure is a `usage` error that names it. */
export function readTextFile(path: string, maxMegabytes: number): string {
  const refuse = (problem: string): SaysoError => usageError(`${path} ${problem}`);
  try {
    if (statSync(path).size > maxMegabytes * 1e6) throw refuse(`is over ${maxMegabytes} MB. Shorten it.`);
    return decodeText(readFileSync(path), path);
  } catch (error) {
    if (error instanceof SaysoError) throw error;
    throw refuse(`cannot be read (${messageOf(error)}). Check the path and its permissions.`);
  }
}
