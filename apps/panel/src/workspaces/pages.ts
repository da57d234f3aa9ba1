import type { PageEntry } from '../shell/pages.ts';

export const WORKSPACES_PAGES: PageEntry[] = [];
