import type { PanelFeature } from '#ui/index.ts';
import { HomePage } from './home-page.tsx';

export const home: PanelFeature = {
  pages: [{ path: 'home', label: 'Home', icon: 'house', View: HomePage }],
};
