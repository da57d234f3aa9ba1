import { type PanelFeature, phrase } from '#ui/index.ts';
import { HomePage } from './home-page.tsx';

export const home: PanelFeature = {
  connects: { title: phrase('Home Assistant'), about: phrase('Lights, heating, blinds and locks.'), path: 'home' },

  pages: [{ path: 'home', label: phrase('Home'), icon: 'house', View: HomePage }],
  tools: {
    home_control: phrase('Control devices'),
    home_open: phrase('Unlock, disarm or open'),
    home_state: phrase('Check devices'),
    home_list: phrase('Change a Home Assistant list'),
    home_cancel: phrase('Cancel a planned change'),
  },
};
