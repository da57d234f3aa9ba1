import type { Manifest } from '#agent/index';
import { guardDatabase } from './before-update.ts';
import { settings } from './settings.ts';

export const manifest: Manifest = { settings, guardDatabase, load: () => import('./index.ts') };
