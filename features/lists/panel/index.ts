import { type PanelFeature, phrase } from '#ui/index.ts';
import { ListsPage } from './lists-page.tsx';

export const lists: PanelFeature = {
  pages: [{ path: 'lists', label: phrase('Lists'), icon: 'list', View: ListsPage }],
  suggestions: [{ topic: phrase('Lists'), text: phrase('Add milk to my shopping list') }],
};
