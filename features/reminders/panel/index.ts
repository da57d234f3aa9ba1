import { type PanelFeature, phrase } from '#ui/index.ts';
import { UnseenReminders, watchDeliveries } from './announcements.tsx';
import { RemindersPage } from './reminders-page.tsx';

export const reminders: PanelFeature = {
  start: watchDeliveries,
  pages: [{ path: 'reminders', label: phrase('Reminders'), icon: 'bell', View: RemindersPage }],
  Announcements: UnseenReminders,
  settingsGroups: [
    {
      title: phrase('Webhook'),
      about: phrase('With ntfy, reminders and timers reach a locked phone.'),
      fields: [
        {
          name: 'webhookUrl',
          label: phrase('Webhook address'),
          hint: phrase('Where reminders and timers are posted, such as an ntfy topic.'),
        },
        { name: 'webhookToken', label: phrase('Webhook token'), hint: phrase("That webhook's bearer token.") },
      ],
    },
  ],
  tools: {
    reminder_set: phrase('Add a reminder'),
    reminder_list: phrase('Read the reminders'),
    reminder_change: phrase('Change a reminder'),
    reminder_snooze: phrase('Snooze a reminder'),
    reminder_cancel: phrase('Cancel a reminder'),
    routine_set: phrase('Set a routine'),
    routine_grant: phrase('Set a routine that changes things'),
  },
};
