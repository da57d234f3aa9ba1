import type { PageEntry } from '../shell/pages.ts';

export const EVIDENCE_PAGES: PageEntry[] = [];
