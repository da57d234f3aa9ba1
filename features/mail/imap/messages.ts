import type { FetchMessageObject, FetchQueryObject, ImapFlow, MessageAddressObject } from 'imapflow';
import { z } from 'zod';
import { plain } from '#language/sentence';
import { cleanName, type Person, personOf } from '../addresses.ts';
import { mend } from './mend.ts';

const SUBJECT_CHARACTERS = 200;

/** Where a message is. Its number means nothing once its folder's `validity` has changed. */
export const refSchema = z.object({
  account: z.string().max(254),
  folder: z.string().max(1000),
  validity: z.string().max(20),
  uid: z.number().int().positive(),
});
export type Ref = z.infer<typeof refSchema>;

export interface Summary {
  ref: Ref;
  /** Its address is empty if the message has no valid one. */
  from: Person;
  to: Person[];
  subject: string;
  /** When it arrived, which the sender cannot choose. */
  at: Date;
  isUnread: boolean;
}

export const SUMMARY = { uid: true, envelope: true, flags: true, internalDate: true } satisfies FetchQueryObject;

export const peopleIn = (list: MessageAddressObject[] = []): Person[] => list.flatMap((one) => personOf(one) ?? []);

export function summaryOf(
  place: Omit<Ref, 'uid'>,
  { uid, envelope, flags, internalDate }: FetchMessageObject,
): Summary {
  const [sender = {}] = envelope?.from ?? [];
  return {
    ref: { ...place, uid },
    from: personOf(sender) ?? { name: cleanName(sender.name ?? ''), address: '' },
    to: peopleIn([...(envelope?.to ?? []), ...(envelope?.cc ?? [])]),
    subject: plain(envelope?.subject ?? '', SUBJECT_CHARACTERS),
    at: new Date(internalDate ?? 0),
    isUnread: !flags?.has('\\Seen'),
  };
}

/** Whether the folder is still the one that was meant. It opens read-only by default, so that no fetch can mark anything. */
export async function reopen(
  imap: ImapFlow,
  { folder, validity }: Omit<Ref, 'uid'>,
  readOnly = true,
): Promise<boolean> {
  try {
    return String((await imap.mailboxOpen(folder, { readOnly })).uidValidity) === validity;
  } catch (error) {
    if (Object(error).responseStatus === 'NO') return false;
    throw error;
  }
}

/** Undefined if the message has been moved or deleted. */
export async function fetchAt(imap: ImapFlow, ref: Ref, query: FetchQueryObject = {}) {
  const isThere = await reopen(imap, ref);
  const message = isThere && (await imap.fetchOne(String(ref.uid), { ...SUMMARY, ...query }, { uid: true }));
  if (message) await mend(imap, message);
  return message ? { ...message, summary: summaryOf(ref, message) } : undefined;
}
