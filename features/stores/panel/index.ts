import type { PageEntry } from '../../../apps/panel/src/shell/pages.ts';
import { StoresPage } from './stores-page.tsx';

export const STORES_PAGES: PageEntry[] = [{ path: 'stores', label: 'Stores', icon: 'apps', View: StoresPage }];
