import type { ColumnType, Generated } from 'kysely';
import type { Json } from '#db/tables';
import type { Outline, Program } from './outline.ts';
import type { StoreParameters } from './protocol.ts';
import type { Files } from './types.ts';

interface Built {
  store: string;
  digest: string;
  origin: string | null;
  outline: Json<Outline>;
  program: Json<Program>;
  panel: string | null;
  files: Json<Files>;
}

declare module '#db/tables' {
  interface Tables {
    stores: {
      name: string;
      numbered: Generated<number>;
      latest: number | null;
      revision: number | null;
      earlier: Generated<number[]>;
      activations: Generated<number>;
      startsUp: Generated<boolean>;
      parameters: ColumnType<StoreParameters, never, string>;
      holdsSessions: Generated<boolean>;
      version: Generated<number>;
      migrationDigests: Generated<string[]>;
      kept: Generated<number[]>;
      shelved: number | null;
      removed: ColumnType<{ revision: number; startsUp: boolean } | null, never, string | null>;
      stamp: Generated<number>;
      bytes: Generated<number>;
    };
    storeData: { store: string; version: number; key: string; value: string };
    storeTests: Built & { id: string; position: Generated<number>; basedOn: number | null };
    storeRevisions: Built & { revision: number; testId: string; createdAt: Generated<Date> };
  }
}
