import { type PanelFeature, phrase } from '#ui/index.ts';
import { Devices } from './devices.tsx';

export const devices: PanelFeature = {
  connects: {
    title: phrase('A phone or tablet'),
    about: phrase('Pair it, then choose “Add to Home Screen” in its browser.'),
  },

  SettingsSection: Devices,
};
