import type { PanelFeature } from '#ui/feature.ts';

export const calculate: PanelFeature = {
  suggestions: { Units: 'Convert 12 miles to kilometers' },
};
