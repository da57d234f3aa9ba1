import type { ImapFlow } from 'imapflow';
import { ensureFolder } from './folders.ts';
import { fetchAt, type Ref, reopen } from './messages.ts';

/** Where it was stored, or undefined if the server would not take it. */
export async function saveDraft(imap: ImapFlow, account: string, message: { id: string; raw: Buffer }) {
  const folder = await ensureFolder(imap, 'Drafts');
  const stored = await imap.append(folder, message.raw, ['\\Draft', '\\Seen']);
  if (!stored) return undefined;
  const { uidValidity } = await imap.mailboxOpen(folder, { readOnly: true });
  const uid = stored.uid ?? ((await imap.search({ header: { 'message-id': message.id } }, { uid: true })) || [])[0];
  return uid ? ({ account, folder, validity: String(uidValidity), uid } satisfies Ref) : undefined;
}

/** It deletes nothing but a draft, and returns whether there was one. */
export async function deleteDraft(imap: ImapFlow, ref: Ref): Promise<boolean> {
  const isDraft = (await fetchAt(imap, ref))?.flags?.has('\\Draft') === true;
  return isDraft && (await reopen(imap, ref, false)) && imap.messageDelete([ref.uid], { uid: true });
}

/** Gmail keeps its own copy of what is sent through it. */
export async function keepSent(imap: ImapFlow, raw: Buffer, smtpHost: string): Promise<boolean> {
  if (/(?:^|\.)(?:gmail|googlemail)\.com$/.test(smtpHost)) return true;
  return Boolean(await imap.append(await ensureFolder(imap, 'Sent'), raw, ['\\Seen']));
}

export async function markAnswered(imap: ImapFlow, ref: Ref): Promise<void> {
  if (await reopen(imap, ref, false)) await imap.messageFlagsAdd([ref.uid], ['\\Answered'], { uid: true });
}
