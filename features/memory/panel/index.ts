import type { PageEntry } from '../../../apps/panel/src/shell/pages.ts';
import { MemoryPage } from './memory-page.tsx';

export const MEMORY_PAGES: PageEntry[] = [{ path: 'memory', label: 'Memory', icon: 'book', View: MemoryPage }];
