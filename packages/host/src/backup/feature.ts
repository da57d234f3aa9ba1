import type { backupLocalMethods, backupMethods } from '#protocol/backup';
import type { Feature, FeatureHost } from '../feature.ts';
import type { MemoryFeature } from '../memory/feature.ts';

export type BackupFeature = Feature<keyof typeof backupMethods | keyof typeof backupLocalMethods>;

export async function createBackupFeature(_host: FeatureHost & { memory: MemoryFeature }): Promise<BackupFeature> {
  return { handlers: () => ({}) };
}
