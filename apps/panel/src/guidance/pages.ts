import type { PageEntry } from '../shell/pages.ts';

export const GUIDANCE_PAGES: PageEntry[] = [];
