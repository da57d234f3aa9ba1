import type { ColumnType, Generated } from 'kysely';
import type { Json } from '#db/tables';
import type { ErrorCode } from '#protocol/errors';
import type { Trace, TurnStatus } from '#protocol/turn';

export type TurnState = Exclude<TurnStatus, 'needs-approval'> | 'awaiting-approval' | 'background';

declare module '#db/tables' {
  interface Tables {
    turns: {
      id: string;
      conversationId: string;
      seq: number;
      state: TurnState;
      leaseEpoch: Generated<number>;
      hostId: string;
      continues: string | null;
      task: string | null;
      modelCalls: Generated<number>;
      errorCode: ErrorCode | null;
      timings: ColumnType<Record<string, number>, never, string>;
      createdAt: Generated<Date>;
      endedAt: Date | null;
    };
    traces: { turnId: string; error: string | null; trace: Json<Trace | null> };
    attempts: { id: string; turnId: string; number: number; task: string; revision: number };
    steps: { attemptId: string; number: number; step: Json<unknown> };
  }
}
