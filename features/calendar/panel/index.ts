import { type PanelFeature, phrase } from '#ui/index.ts';
import { Calendars } from './calendars.tsx';

export const calendar: PanelFeature = {
  connects: { title: phrase('A calendar'), about: phrase('Hear what is on, and add or move events.') },
  SettingsSection: Calendars,
  tools: {
    calendar_read: phrase('Read the calendar'),
    calendar_free: phrase('Look for free time'),
    calendar_add: phrase('Add an event'),
    calendar_move: phrase('Move an event'),
    calendar_cancel: phrase('Cancel an event'),
    calendar_restore: phrase('Restore an event'),
  },
  internalArguments: ['id', 'timing', 'version', 'url', 'before', 'after'],
};
