import type { PanelFeature } from '#ui/index.ts';
import { TodayPage } from './today-page.tsx';

export const briefing: PanelFeature = {
  pages: [{ path: 'today', label: 'Today', icon: 'sun', View: TodayPage }],
};
