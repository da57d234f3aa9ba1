import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { tryOr } from '#protocol/index';

/** A web page names its encoding within this many bytes. */
const HEAD_BYTES = 1024;
const DECLARATION = /<meta[^>]+charset\s*=\s*["']?([\w-]+)/i;

/** An editor that saves a page as UTF-8 leaves its old declaration in it. */
function declaredIn(page: Uint8Array): string | null {
  const label = DECLARATION.exec(Buffer.from(page.subarray(0, HEAD_BYTES)).toString('latin1'))?.[1];
  return label && !isUtf8(page) ? normalizeEncoding(label) : null;
}

/**
 * A file's text, in the encoding that it names or else in UTF-8, or undefined if it is not in that. No code page is guessed:
 * the same bytes are "é" in a Western file, "й" in a Russian one and half of a character in a Japanese one.
 */
export function textIn(bytes: Uint8Array, { isPage }: { isPage: boolean }): string | undefined {
  const encoding = getBOMEncoding(bytes) ?? (isPage ? declaredIn(bytes) : null) ?? 'utf-8';
  return tryOr(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
}
