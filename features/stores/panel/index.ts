import { type PanelFeature, phrase } from '#ui/index.ts';
import { Dock } from './dock.tsx';
import { watchPanels } from './open-panels.ts';
import { StoresPage } from './stores-page.tsx';

export const stores: PanelFeature = {
  start: watchPanels,
  pages: [{ path: 'stores', label: phrase('Stores'), icon: 'apps', View: StoresPage }],
  Dock,
  tools: {
    store_list: phrase('List the Stores'),
    store_publish: phrase('Publish a Store'),
    store_activate: phrase('Activate a Store'),
    store_rollback: phrase('Roll a Store back'),
    store_edit: phrase('Edit a Store'),
    store_test: phrase('Test a Store'),
    application_test: phrase('Test a Store'),
    panel_open: phrase('Show a panel'),
    panel_close: phrase('Close a panel'),
    panel_list: phrase('Name the open panels'),
  },
};
