import type { Manifest } from '#agent/define-feature';

export const manifest: Manifest = { load: () => import('./index.ts') };
