import { type PanelFeature, phrase } from '#ui/index.ts';
import { ListsPage } from './lists-page.tsx';

export const lists: PanelFeature = {
  pages: [{ path: 'lists', label: phrase('Lists'), icon: 'list', View: ListsPage }],
  suggestions: [{ topic: phrase('Lists'), text: phrase('Add milk to my shopping list') }],
  tools: {
    list_add: phrase('Add to a list'),
    list_read: phrase('Read a list'),
    list_remove: phrase('Remove from a list'),
    list_drop: phrase('Remove from a list'),
    list_clear: phrase('Empty a list'),
    list_create: phrase('Start a list'),
    list_delete: phrase('Delete a list'),
    list_names: phrase('Name the lists'),
    list_tick: phrase('Tick or untick an item'),
    list_edit: phrase('Edit an item'),
    list_rename: phrase('Rename a list'),
  },
};
