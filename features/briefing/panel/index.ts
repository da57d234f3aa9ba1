import { type PanelFeature, phrase } from '#ui/index.ts';
import { TodayPage } from './today-page.tsx';

export const briefing: PanelFeature = {
  pages: [{ path: 'today', label: phrase('Today'), icon: 'sun', View: TodayPage }],
};
