import type { PanelFeature } from '#ui/index.ts';
import { Feeds } from './feeds.tsx';

export const news: PanelFeature = { SettingsSection: Feeds };
