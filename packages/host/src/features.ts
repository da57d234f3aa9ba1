import { type BackupFeature, createBackupFeature } from './backup/feature.ts';
import { type CodexFeature, createCodexFeature } from './codex/feature.ts';
import { createDevicesFeature, type DevicesFeature } from './devices/feature.ts';
import { createEmbeddedFeature, type EmbeddedFeature } from './embedded/feature.ts';
import { createEvidenceFeature, type EvidenceFeature } from './evidence/feature.ts';
import type { Feature, FeatureHost } from './feature.ts';
import { createGuidanceFeature, type GuidanceFeature } from './guidance/feature.ts';
import { createMemoryFeature, type MemoryFeature } from './memory/feature.ts';
import { createObserveFeature, type ObserveFeature } from './observe/feature.ts';
import { createStoresFeature, type StoresFeature } from './stores/feature.ts';
import { createWorkspacesFeature, type WorkspacesFeature } from './workspaces/feature.ts';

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
