import type { Generated } from 'kysely';
import type { FactKind, FactOrigin, LinkType, NodeKind } from './protocol.ts';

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
    entities: { id: string; sessionId: string | null; kind: 'person' | 'thing'; name: string; key: string; at: Date };
    memoryLinks: { fromId: string; toId: string; type: 'about' };
    memoryUnread: { messageId: string };
    memoryTombstones: { sessionId: string | null; digest: string };
    memoryErasures: { id: Generated<number> };
    memoryErasedTurns: { turnId: string; reply: string };
    graphNodes: { id: string; kind: NodeKind; sessionId: string | null; text: string; at: Date };
    graphLinks: { fromId: string; type: LinkType; toId: string };
    memoryNodes: { id: string; turnId: string | null; at: Date };
    memoryVectors: { id: string; scope: string; model: string };
  }
}
