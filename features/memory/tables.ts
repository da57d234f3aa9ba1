import type { Generated } from 'kysely';
import type { FactKind, FactOrigin } from './protocol.ts';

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
    };

    memoryLinks: { fromId: string; toId: string; type: 'about' };
    memoryUnread: { messageId: string };
    memoryTombstones: { sessionId: string | null; digest: string };
    memoryErasures: { id: Generated<number> };

    memoryNodes: { id: string; turnId: string | null; at: Date };
  }
}
