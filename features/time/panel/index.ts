import type { PanelFeature } from '#ui/feature.ts';

export const time: PanelFeature = {
  suggestions: { Time: 'What time is it in Tokyo?' },
};
