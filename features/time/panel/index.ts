import type { PanelFeature } from '#ui/index.ts';

export const time: PanelFeature = {
  suggestions: { Time: 'What time is it in Tokyo?' },
};
