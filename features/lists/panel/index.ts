import type { PanelFeature } from '#ui/index.ts';
import { ListsPage } from './lists-page.tsx';

export const lists: PanelFeature = {
  pages: [{ path: 'lists', label: 'Lists', icon: 'list', View: ListsPage }],
  suggestions: { Lists: 'Add milk to my shopping list' },
};
