import type { PageEntry } from '../shell/pages.ts';

export const MEMORY_PAGES: PageEntry[] = [];
