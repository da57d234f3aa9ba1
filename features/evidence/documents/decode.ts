import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { tryOr } from '#protocol/index';

/** A web page names its encoding within this many bytes. */
const HEAD_BYTES = 1024;
const DECLARATION = /<meta[^>]+charset\s*=\s*["']?([\w-]+)/i;

/**
 * Another code page, read as the Western one, gives what no Western text has: a word with no plain letter in it, or a
 * sign in the middle of a word.
 */
const NOT_WESTERN = /(?=[^\p{ASCII}\s]{0,2}\p{L})[^\p{ASCII}\s]{4}|\p{L}[³¹¿]\p{L}/u;

function declaredIn(page: Uint8Array): string | null {
  const label = DECLARATION.exec(Buffer.from(page.subarray(0, HEAD_BYTES)).toString('latin1'))?.[1];
  return label ? normalizeEncoding(label) : null;
}

/**
 * A file's text, or undefined if it is in a code page that it does not name and that is not Windows' Western one. An editor
 * that saves a page as UTF-8 leaves its old declaration in it, so UTF-8 comes first.
 */
export function textIn(bytes: Uint8Array, { isPage }: { isPage: boolean }): string | undefined {
  const known = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : isPage ? declaredIn(bytes) : null);
  const text = tryOr(() => new TextDecoder(known ?? 'windows-1252', { fatal: true }).decode(bytes));
  return known || !NOT_WESTERN.test(text ?? '') ? text : undefined;
}
