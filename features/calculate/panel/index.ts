import type { PanelFeature } from '#ui/index.ts';

export const calculate: PanelFeature = {
  suggestions: { Units: 'Convert 12 miles to kilometers' },
};
