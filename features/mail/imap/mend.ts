import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { FetchMessageObject, ImapFlow, MessageStructureObject as Part } from 'imapflow';
import { nameOf, partsOf } from './parts.ts';

const MAX_MENDED_NAMES = 20;

/** Header lines, unfolded. Bytes that declare no charset and are not UTF-8 are taken for Western European. */
const linesOf = (bytes: Buffer = Buffer.alloc(0)): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(/\r?\n[ \t]+/g, ' ');

async function mendSubject(imap: ImapFlow, { uid, envelope }: FetchMessageObject): Promise<void> {
  if (!envelope?.subject?.includes('\ufffd')) return;
  const found = await imap.fetchOne(String(uid), { headers: ['subject'] }, { uid: true });
  const [, subject] = /^subject:(.*)/im.exec(linesOf(found ? found.headers : undefined)) ?? [];
  if (subject && !subject.includes('=?')) envelope.subject = subject;
}

/** A server ends a name that is not in quotation marks at its first space, which takes its extension too. */
async function mendNames(imap: ImapFlow, uid: number, structure: Part): Promise<void> {
  const isSuspect = (part: Part): boolean => /^\S+$/.test(nameOf(part)) && !/\.\w{2,5}$/.test(nameOf(part));
  const suspects = partsOf(structure).attachments.filter(isSuspect).slice(0, MAX_MENDED_NAMES);
  if (suspects.length === 0) return;
  const keyOf = ({ part }: Part): string => (part ? `${part}.mime` : 'header');
  const found = await imap.fetchOne(String(uid), { bodyParts: suspects.map(keyOf) }, { uid: true });
  for (const part of found ? suspects : []) {
    const lines = linesOf(found ? (part.part ? found.bodyParts?.get(keyOf(part)) : found.headers) : undefined);
    const names = Array.from(lines.matchAll(/^content-.*?;\s*(?:file)?name=([^";\r\n]+)/gim), ([, name]) =>
      name?.trim(),
    );
    const filename = names.find((name) => name?.startsWith(`${nameOf(part)} `));
    if (filename) part.dispositionParameters = { ...part.dispositionParameters, filename };
  }
}

/** Puts right, in place, what a server makes of headers that break the rules. It asks again only for those that look wrong. */
export async function mend(imap: ImapFlow, message: FetchMessageObject): Promise<void> {
  await mendSubject(imap, message);
  if (message.bodyStructure) await mendNames(imap, message.uid, message.bodyStructure);
}
