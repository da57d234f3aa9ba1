import type { PanelFeature } from '#ui/index.ts';
import { Feeds } from './feeds.tsx';

export const news: PanelFeature = {
  connects: { title: 'News', about: 'The feeds that you follow.' },
  SettingsSection: Feeds,
};
