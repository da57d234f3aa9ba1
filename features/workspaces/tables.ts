import type { ColumnType, Generated } from 'kysely';
import type { Json } from '#db/tables';
import type { Footprint } from './disk/swap.ts';
import type { Proposal } from './protocol.ts';
import type { Change, FileVersion } from './version.ts';

export type Action = 'apply' | 'undo';

export interface Operation {
  id: string;
  action: Action;
  hostId: string;
  machine: string;
  madeDirs: string[];
}

type OptionalJson<T> = ColumnType<T, string | undefined, string | null>;

declare module '#db/tables' {
  interface Tables {
    folders: { id: string; name: string; path: string; validator: string | null; createdAt: Generated<Date> };
    blobs: { digest: string; bytes: Uint8Array; neededAt: Generated<Date> };
    workspaces: {
      id: string;
      conversationId: string | null;
      task: string;
      configuration: string;
      folderId: string | null;
      hostId: string;
      seed: Json<FileVersion[]>;
      work: OptionalJson<Change[]>;
      workDigest: string | null;
      releasedDigest: string | null;
      saved: Generated<boolean>;
      retired: Generated<boolean>;
      usedAt: Generated<Date>;
    };
    checkpoints: {
      digest: string;
      name: string;
      files: Json<FileVersion[]>;
      fileCount: number;
      bytes: number;
      createdAt: Generated<Date>;
    };
    checkpointLinks: { task: string; digest: string };
    proposals: {
      digest: string;
      folderId: string;
      workspaceId: string | null;
      workDigest: string | null;
      conversationId: string | null;
      turnId: string | null;
      summary: string;
      changes: Json<Change[]>;
      state: Proposal['state'];
      problem: string | null;
      operation: OptionalJson<Operation | null>;
      footprint: OptionalJson<Footprint | null>;
      updatedAt: Generated<Date>;
    };
  }
}
