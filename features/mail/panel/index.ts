import { type PanelFeature, phrase } from '#ui/index.ts';
import { MailAccounts } from './accounts.tsx';

export const mail: PanelFeature = {
  connects: { title: phrase('Mail'), about: phrase('Have it read out, and reply once you have approved the words.') },

  SettingsSection: MailAccounts,
  tools: {
    mail_check: phrase('Check the mail'),
    mail_read: phrase('Read an email'),
    mail_mark: phrase('Mark an email'),
    mail_address: phrase('Look up an address'),
    mail_discard: phrase('Delete a draft'),
    mail_send: phrase('Send an email'),
    mail_reply: phrase('Send a reply'),
    mail_draft: phrase('Save a draft'),
  },
  internalArguments: ['thread', 'answers', 'saved'],
};
