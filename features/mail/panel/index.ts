import type { PanelFeature } from '#ui/index.ts';
import { MailAccounts } from './accounts.tsx';

export const mail: PanelFeature = {
  SettingsSection: MailAccounts,
};
