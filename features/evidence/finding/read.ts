import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { tryOr } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import type { Extract } from '../documents/document.ts';
import type { DocumentFormat } from '../documents/extract.ts';
import type { Extractor } from '../documents/extractor.ts';
import { type ParsedFile, parseFile, type Refusal, refuseUnread } from '../documents/parse.ts';
import type { Span } from '../documents/spans.ts';
import type { Passage } from '../protocol.ts';
import { spanText } from './postings.ts';
import type { Shelf } from './shelf.ts';

interface OpenedFile {
  digest: string;
  parse(): Promise<ParsedFile | Refusal>;
}

export interface Reading {
  root: string;
  extractor: Extractor;
  /** Holds the text of documents under the digest of their bytes. */
  shelf: Shelf;
}

function readBytes(root: string, path: string): Uint8Array | Refusal {
  const full = join(root, path);
  // The walk saw a regular file, but a link or a pipe may have taken its place since.
  if (realpathSync.native(full) !== full) return { cause: 'link' };
  const descriptor = openSync(full, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stat = fstatSync(descriptor);
    return stat.isFile() ? (refuseUnread(path, stat.size) ?? readFileSync(descriptor)) : { cause: 'not a file' };
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file that a walk has admitted. */
export function openFile({ root, extractor, shelf }: Reading, path: string): OpenedFile | Refusal {
  const bytes = tryOr(() => readBytes(root, path), { cause: 'unreadable' });
  if ('cause' in bytes) return bytes;
  const digest = sha256(bytes);
  const extract = async (format: DocumentFormat): Promise<Extract | Refusal> => {
    const known = shelf.get<Extract>(digest);
    const found = known ?? (await extractor.extract(format, bytes));
    if (!known && 'lines' in found) shelf.put(digest, found);
    return found;
  };
  return { digest, parse: () => parseFile({ path, bytes, extract }) };
}

export function passageOf(file: { root: string; path: string; digest: string; lines: string[] }, span: Span): Passage {
  const { root, path, digest: fileDigest, lines } = file;
  const { startLine, endLine, anchor, title } = span;
  const text = spanText(lines, span).replace(/\r$/, '');
  return { root, path, startLine, endLine, anchor, title, text, digest: sha256(text), fileDigest };
}
