import type { PanelFeature } from '#ui/index.ts';
import { HomePage } from './home-page.tsx';

export const home: PanelFeature = {
  connects: { title: 'Home Assistant', about: 'Lights, heating, blinds and locks.', path: 'home' },

  pages: [{ path: 'home', label: 'Home', icon: 'house', View: HomePage }],
};
