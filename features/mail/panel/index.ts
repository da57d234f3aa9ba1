import type { PanelFeature } from '#ui/index.ts';
import { MailAccounts } from './accounts.tsx';

export const mail: PanelFeature = {
  connects: { title: 'Mail', about: 'Have it read out, and reply once you have approved the words.' },

  SettingsSection: MailAccounts,
};
