import type { PanelFeature } from '#ui/index.ts';
import { Calendars } from './calendars.tsx';

export const calendar: PanelFeature = {
  connects: { title: 'A calendar', about: 'Hear what is on, and add or move events.' },
  SettingsSection: Calendars,
};
