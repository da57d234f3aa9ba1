import type { PanelFeature } from '#ui/index.ts';
import { UnseenReminders, watchDeliveries } from './announcements.tsx';
import { RemindersPage } from './reminders-page.tsx';

export const reminders: PanelFeature = {
  start: watchDeliveries,
  pages: [{ path: 'reminders', label: 'Reminders', icon: 'bell', View: RemindersPage }],
  Announcements: UnseenReminders,
  settingsGroups: [
    {
      title: 'Webhook',
      about: 'With ntfy, reminders and timers reach a locked phone.',
      fields: [
        { name: 'webhookUrl', label: 'Webhook address' },
        { name: 'webhookToken', label: 'Webhook token' },
      ],
    },
  ],
};
