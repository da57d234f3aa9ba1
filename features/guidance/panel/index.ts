import type { PageEntry } from '../../../apps/panel/src/shell/pages.ts';
import { GuidancePage } from './guidance-page.tsx';

export const GUIDANCE_PAGES: PageEntry[] = [{ path: 'guidance', label: 'Guidance', icon: 'bulb', View: GuidancePage }];
