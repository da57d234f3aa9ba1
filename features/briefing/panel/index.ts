import { type PanelFeature, phrase } from '#ui/index.ts';
import { TodayPage } from './today-page.tsx';

export const briefing: PanelFeature = {
  pages: [{ path: 'today', label: phrase('Today'), icon: 'sun', View: TodayPage }],
  tools: {
    briefing_greet: phrase('Greet you'),
    briefing_read: phrase('Give the briefing'),
    briefing_choose: phrase('Change the briefing'),
    briefing_parts: phrase('Name the briefing’s parts'),
  },
};
