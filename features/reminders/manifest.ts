import type { Manifest } from '#agent/define-feature';
import { settings } from './settings.ts';

export const manifest: Manifest = { settings, load: () => import('./index.ts') };
