import { type PanelFeature, phrase } from '#ui/index.ts';
import { MailAccounts } from './accounts.tsx';

export const mail: PanelFeature = {
  connects: { title: phrase('Mail'), about: phrase('Have it read out, and reply once you have approved the words.') },

  SettingsSection: MailAccounts,
};
