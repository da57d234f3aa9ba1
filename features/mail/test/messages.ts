import MailComposer from 'nodemailer/lib/mail-composer';
import { addressOf, type MailServers } from './servers.ts';

export type Message = NonNullable<ConstructorParameters<typeof MailComposer>[0]> & {
  folder?: string;
  flags?: string[];
  at?: Date;
};

/** Puts messages in a user's folders, as if they had arrived in this order. A string is a message as it is. */
export const receive = (servers: MailServers, user: string, messages: (Message | string | Buffer)[]): Promise<void> =>
  servers.asUser(user, async (imap) => {
    for (const message of messages) {
      if (typeof message === 'string' || Buffer.isBuffer(message)) await imap.append('INBOX', message);
      else {
        const { folder = 'INBOX', flags, at, ...fields } = message;
        const raw = await new MailComposer({ to: addressOf(user), newline: 'windows', ...fields }).compile().build();
        await imap.append(folder, raw, flags, at);
      }
    }
  });

/** The flags of each message in a folder, oldest first. */
export const flagsIn = (servers: MailServers, user: string, folder = 'INBOX'): Promise<string[][]> =>
  servers.asUser(user, async (imap) => {
    const { exists } = await imap.mailboxOpen(folder, { readOnly: true });
    const all = exists > 0 ? await imap.fetchAll('1:*', { flags: true }) : [];
    return all.map(({ flags = [] }) => [...flags].filter((flag) => flag !== '\\Recent').sort());
  });
