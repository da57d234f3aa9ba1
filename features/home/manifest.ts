import type { Manifest } from '#agent/index';
import { settings } from './settings.ts';

export const manifest: Manifest = { settings, load: () => import('./index.ts') };
