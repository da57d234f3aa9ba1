import type { PanelFeature } from '#ui/index.ts';
import { Calendars } from './calendars.tsx';

export const calendar: PanelFeature = { SettingsSection: Calendars };
