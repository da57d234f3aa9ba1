import { type PanelFeature, phrase } from '#ui/index.ts';
import { Calendars } from './calendars.tsx';

export const calendar: PanelFeature = {
  connects: { title: phrase('A calendar'), about: phrase('Hear what is on, and add or move events.') },
  SettingsSection: Calendars,
};
