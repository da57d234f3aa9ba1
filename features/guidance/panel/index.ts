import { type PanelFeature, phrase } from '#ui/index.ts';
import { GuidancePage } from './guidance-page.tsx';

export const guidance: PanelFeature = {
  pages: [{ path: 'guidance', label: phrase('Guidance'), icon: 'bulb', group: 'Knowledge', View: GuidancePage }],
};
