import type { Generated } from 'kysely';

declare module '#db/tables' {
  interface Tables {
    facts: {
      id: string;
      sessionId: string;
      turnId: string;
      text: string | null;
      digest: string;
      at: Date;
      endedAt: Date | null;
      replacedBy: string | null;
    };
    memoryNodes: { id: string; turnId: string | null; at: Date };
    memoryVectors: { id: string; scope: string; at: Date; model: Generated<string> };
    memoryHiddenTurns: { turnId: string };
  }
}
