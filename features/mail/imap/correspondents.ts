import type { ImapFlow } from 'imapflow';
import { isCalled, type Person } from '../addresses.ts';
import { folderFor, INBOX } from './folders.ts';
import { peopleIn } from './messages.ts';
import { uidsOf, withEach } from './search.ts';

const CHECKED = 200;
const UNATTENDED =
  /^(?:.*[._+-])?(?:no[._-]?reply|do[._-]?not[._-]?reply|notifications?|mailer-daemon|bounces?)[@._+-]/i;

/** Those with this name whom the user has written to, and then those who have written, the latest first. */
export async function correspondents(imap: ImapFlow, words: string[]): Promise<Person[]> {
  const people: Person[] = [];
  const places = [[await folderFor(imap, 'Sent'), 'to'] as const, [INBOX, 'from'] as const];
  for (const [folder, field] of places) {
    if (!folder) continue;
    await imap.mailboxOpen(folder, { readOnly: true });
    const uids = (await uidsOf(imap, withEach(field, words))).slice(-CHECKED);
    const messages = uids.length > 0 ? await imap.fetchAll(uids, { envelope: true }, { uid: true }) : [];
    people.push(...messages.toReversed().flatMap(({ envelope }) => peopleIn(envelope?.[field])));
  }
  // "Anna" is not everyone at anna.com.
  const isNamed = ({ name, address }: Person): boolean =>
    isCalled({ name, address: address.slice(0, address.indexOf('@')) }, words);
  const reachable = people.filter(({ address }) => !UNATTENDED.test(address));
  return reachable.some(isNamed) ? reachable.filter(isNamed) : reachable.filter((one) => isCalled(one, words));
}
