import { join } from 'node:path';
import type { Db } from '#db/database';
import type { runSandboxed } from '#runtime/sandbox/sandbox';
import type { WorkerHandle } from '#runtime/worker';
import type { DiskWorker } from './disk/disk.worker.ts';
import type {} from './tables.ts';

/** What this feature's functions work with. */
export interface Context {
  db: Db;
  home: string;
  hostId: string;
  /** All reading and writing of files, on a thread of its own. */
  disk: WorkerHandle<DiskWorker>['call'];
  runSandboxed: typeof runSandboxed;
  onChange(what: 'folders' | 'workspaces' | 'proposals'): void;
}

export const baseOf = ({ home }: Context, workspaceId: string): string => join(home, 'workspaces', workspaceId);
export const dirOf = (context: Context, workspaceId: string): string => join(baseOf(context, workspaceId), 'files');
