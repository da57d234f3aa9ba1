import { type PanelFeature, phrase } from '#ui/index.ts';
import { HomePage } from './home-page.tsx';

export const home: PanelFeature = {
  connects: { title: phrase('Home Assistant'), about: phrase('Lights, heating, blinds and locks.'), path: 'home' },

  pages: [{ path: 'home', label: phrase('Home'), icon: 'house', View: HomePage }],
};
