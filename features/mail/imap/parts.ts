import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ImapFlow, MessageStructureObject as Part } from 'imapflow';
import { plain } from '#language/sentence';

const MAX_TEXT_BYTES = 512 * 1024;
const MAX_TEXT_PARTS = 10;
const CHUNK_BYTES = 2 ** 20;
const SIGNATURES = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;
const ENCRYPTED = /^multipart\/encrypted$|^application\/(?:x-)?pkcs7-mime$/;

export interface Parts {
  /** What the message says, in order. */
  texts: Part[];
  /** The same in HTML, where the sender gave both. */
  richTexts: Part[];
  attachments: Part[];
  isEncrypted: boolean;
}

export const nameOf = (part: Part): string =>
  plain(part.dispositionParameters?.filename ?? part.parameters?.name ?? part.envelope?.subject ?? '', 100);

const isText = (part: Part): boolean =>
  /^text\/(?:plain|html)$/.test(part.type) && part.disposition !== 'attachment' && !nameOf(part);

const isAllPlain = ({ texts }: Parts): boolean => texts.length > 0 && texts.every(({ type }) => type === 'text/plain');

/** Sorts the parts of a message. Logos, signatures and an unnamed copy of an invitation are neither text nor attachment. */
export function partsOf(part: Part): Parts {
  const none: Parts = { texts: [], richTexts: [], attachments: [], isEncrypted: ENCRYPTED.test(part.type) };
  if (none.isEncrypted || SIGNATURES.test(part.type)) return none;
  if (isText(part)) return { ...none, texts: [part] };
  if (!part.type.startsWith('multipart/')) {
    const isDecoration = part.disposition !== 'attachment' && part.type.startsWith('image/') && part.id;
    const isAttached = nameOf(part) || part.disposition === 'attachment' || !part.type.startsWith('text/');
    return isAttached && !isDecoration ? { ...none, attachments: [part] } : none;
  }
  const children = (part.childNodes ?? []).map(partsOf);
  const all: Parts = {
    texts: children.flatMap(({ texts }) => texts).slice(0, MAX_TEXT_PARTS),
    richTexts: children.flatMap(({ richTexts }) => richTexts).slice(0, MAX_TEXT_PARTS),
    attachments: children.flatMap(({ attachments }) => attachments),
    isEncrypted: children.some(({ isEncrypted }) => isEncrypted),
  };
  if (part.type !== 'multipart/alternative') return all;
  const rich = children.findLast((one) => one.texts.length > 0 && !isAllPlain(one))?.texts ?? [];
  const plainOne = children.find(isAllPlain);
  return plainOne ? { ...all, texts: plainOne.texts, richTexts: rich } : { ...all, texts: rich };
}

/** A part of a message in the open folder, decoded, and cut at `maxBytes`. Text in a declared charset becomes UTF-8. */
export async function download(imap: ImapFlow, uid: number, { part = '1' }: Part, maxBytes: number): Promise<Buffer> {
  const { content } = await imap.download(String(uid), part, { uid: true, maxBytes, chunkSize: CHUNK_BYTES });
  return content ? buffer(content) : Buffer.alloc(0);
}

export async function downloadText(imap: ImapFlow, uid: number, part: Part): Promise<string> {
  const bytes = await download(imap, uid, part, MAX_TEXT_BYTES);
  // The cut may fall inside a character.
  const isUnicode = bytes.length === MAX_TEXT_BYTES || isUtf8(bytes);
  return legacyHookDecode(bytes, isUnicode ? 'utf-8' : 'windows-1252').replace(/\r\n?/g, '\n');
}
