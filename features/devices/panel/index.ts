import type { PanelFeature } from '#ui/index.ts';
import { Devices } from './devices.tsx';

export const devices: PanelFeature = {
  connects: { title: 'A phone or tablet', about: 'Pair it, then choose “Add to Home Screen” in its browser.' },

  SettingsSection: Devices,
};
