import type { PageEntry } from '../../../apps/panel/src/shell/pages.ts';
import { SearchPage } from './search-page.tsx';

export const EVIDENCE_PAGES: PageEntry[] = [
  { path: 'search', label: 'Search files', icon: 'search', View: SearchPage },
];
