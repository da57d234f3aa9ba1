import type { PanelFeature } from '#ui/index.ts';
import { Devices } from './devices.tsx';

export const devices: PanelFeature = {
  SettingsSection: Devices,
};
