import type { PanelFeature } from '#ui/feature.ts';
import { Devices } from './devices.tsx';

export const devices: PanelFeature = {
  SettingsSection: Devices,
};
