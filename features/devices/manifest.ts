import type { Manifest } from '#agent/index';

export const manifest: Manifest = { load: () => import('./index.ts') };
