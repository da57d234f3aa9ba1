import type { Generated, Selectable } from 'kysely';
import type { Tables } from '#db/tables';
import type { FactKind, FactOrigin, Topic } from './protocol.ts';

export type Fact = Selectable<Tables['facts']>;

declare module '#db/tables' {
  interface Tables {
    facts: {
      id: string;
      sessionId: string | null;
      kind: FactKind;
      origin: FactOrigin;
      sourceId: string | null;
      text: string;
      digest: string;
      at: Date;
      endedAt: Date | null;
      replacedBy: string | null;
      topic: Topic | null;
      pinned: Generated<boolean>;
      mayBeWish: Generated<boolean>;
      unsettled: Generated<boolean>;
      newerThan: string | null;
      sharedFrom: string | null;
    };

    memoryLinks: { fromId: string; toId: string; type: 'about' };
    memoryStale: { messageId: string; factId: string };
    memoryNotices: { turnId: string; factId: string };
    memoryUnread: { messageId: string };
    memoryTombstones: { sessionId: string | null; digest: string };
    memoryErasures: { id: Generated<number> };

    memoryNodes: { id: string; turnId: string | null; at: Date };
  }
}
