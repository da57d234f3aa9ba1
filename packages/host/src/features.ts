import type { Feature, FeatureHost } from '#agent/feature';
import { type BackupFeature, createBackupFeature } from '#features/backup/index';
import { type CodexFeature, createCodexFeature } from '#features/codex/index';
import { createDevicesFeature, type DevicesFeature } from '#features/devices/index';
import { createEmbeddedFeature, type EmbeddedFeature } from '#features/embedded/index';
import { createEvidenceFeature, type EvidenceFeature } from '#features/evidence/index';
import { createGuidanceFeature, type GuidanceFeature } from '#features/guidance/index';
import { createMemoryFeature, type MemoryFeature } from '#features/memory/index';
import { createObserveFeature, type ObserveFeature } from '#features/observe/index';
import { createStoresFeature, type StoresFeature } from '#features/stores/index';
import { createWorkspacesFeature, type WorkspacesFeature } from '#features/workspaces/index';

export interface Features {
  workspaces: WorkspacesFeature;
  memory: MemoryFeature;
  guidance: GuidanceFeature;
  evidence: EvidenceFeature;
  codex: CodexFeature;
  stores: StoresFeature;
  devices: DevicesFeature;
  observe: ObserveFeature;
  backup: BackupFeature;
  embedded: EmbeddedFeature;
}

export async function createFeatures(host: FeatureHost): Promise<Features> {
  const workspaces = await createWorkspacesFeature(host);
  const memory = await createMemoryFeature(host);
  const guidance = await createGuidanceFeature(host);
  const evidence = await createEvidenceFeature({ ...host, workspaces });
  const codex = await createCodexFeature({ ...host, workspaces, evidence });
  const stores = await createStoresFeature({ ...host, workspaces, memory });
  const backup = await createBackupFeature(host);
  const devices = await createDevicesFeature(host);
  const observe = await createObserveFeature(host);
  const embedded = createEmbeddedFeature({ ...host, memory });
  return { embedded, devices, observe, backup, workspaces, memory, guidance, evidence, codex, stores };
}

export const eachOf = (features: Features): Feature[] => Object.values(features);
