import { join } from 'node:path';
import type { Db } from '#db/database';
import type { WorkerHandle } from '#runtime/worker';
import type { DiskWorker } from './disk/disk.worker.ts';
import type {} from './tables.ts';
import type { Surroundings } from './types.ts';

/** `exitCode` is null if the command ran out of time. */
export type RunSandboxed = (
  run: Surroundings & { command: string; folder: string; timeoutMs: number; signal?: AbortSignal },
) => Promise<{ exitCode: number | null; output: string }>;

/** What this package's functions work with. */
export interface Context {
  db: Db;
  home: string;
  hostId: string;
  /** All reading and writing of files, on a thread of its own. */
  disk: WorkerHandle<DiskWorker>['call'];
  runSandboxed: RunSandboxed;
  onChange(what: 'folders' | 'workspaces' | 'proposals'): void;
}

export const baseOf = ({ home }: Context, workspaceId: string): string => join(home, 'workspaces', workspaceId);
export const dirOf = (context: Context, workspaceId: string): string => join(baseOf(context, workspaceId), 'files');
