import { type PanelFeature, phrase } from '#ui/index.ts';
import { Dock } from './dock.tsx';
import { watchPanels } from './open-panels.ts';
import { StoresPage } from './stores-page.tsx';

export const stores: PanelFeature = {
  start: watchPanels,
  pages: [{ path: 'stores', label: phrase('Stores'), icon: 'apps', View: StoresPage }],
  Dock,
};
