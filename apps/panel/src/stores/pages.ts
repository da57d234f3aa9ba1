import type { PageEntry } from '../shell/pages.ts';

export const STORES_PAGES: PageEntry[] = [];
