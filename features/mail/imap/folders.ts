import type { ImapFlow, ListResponse } from 'imapflow';

export const INBOX = 'INBOX';
const MAX_SEARCHED_FOLDERS = 50;
const NOT_SEARCHED = ['\\Junk', '\\Trash', '\\Drafts', '\\Sent', '\\Flagged', '\\Important', '\\Inbox'];

const lists = new WeakMap<ImapFlow, ListResponse[]>();

async function foldersOf(imap: ImapFlow): Promise<ListResponse[]> {
  const all = lists.get(imap) ?? (await imap.list());
  lists.set(imap, all);
  return all.filter(({ flags }) => !flags.has('\\Noselect') && !flags.has('\\NonExistent'));
}

export const folderFor = async (imap: ImapFlow, use: 'Sent' | 'Drafts'): Promise<string | undefined> =>
  (await foldersOf(imap)).find(({ specialUse }) => specialUse === `\\${use}`)?.path;

/** The same, made if the account has none. */
export async function ensureFolder(imap: ImapFlow, use: 'Sent' | 'Drafts'): Promise<string> {
  const found = await folderFor(imap, use);
  if (!found) lists.delete(imap);
  return found ?? (await imap.mailboxCreate(use)).path;
}

/** Where received mail is filed. Gmail's folders are labels on the one that holds everything. */
export async function filedFolders(imap: ImapFlow): Promise<string[]> {
  const all = await foldersOf(imap);
  const whole = all.find(({ specialUse }) => specialUse === '\\All');
  const filed = all.filter(({ path, specialUse = '' }) => path !== INBOX && !NOT_SEARCHED.includes(specialUse));
  return (whole ? [whole] : filed.slice(0, MAX_SEARCHED_FOLDERS)).map(({ path }) => path);
}
