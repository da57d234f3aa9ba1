import type { ColumnType, Generated } from 'kysely';
import type { Json } from '#db/tables';
import type { ErrorCode, Trace, TurnRequest, TurnStatus } from '#protocol/index';

export type TurnState = Exclude<TurnStatus, 'needs-approval'> | 'awaiting-approval' | 'background';

/** How a turn was asked for. It holds none of the user's words, and no key. */
export interface TurnOptions extends Pick<TurnRequest, 'task' | 'deliberate' | 'allow' | 'answers' | 'transcribeMs'> {
  timeZone?: string;
  /** The device that made the request. */
  deviceId?: string;
  /** Set for a button's turn. The arguments may hold the user's words, and are left out. */
  call?: { tool: string };
  /** A digest of the language model that it was to use. */
  model?: string;
  /** Set when a routine makes the request. It has only these tools. */
  routine?: { tools: string[] };
  /** Set when the words are not the user's own. They answer no question, and count as outside text. */
  origin?: 'store';
}

declare module '#db/tables' {
  interface Tables {
    turns: {
      id: string;
      conversationId: string;
      seq: number;
      state: TurnState;
      leaseEpoch: Generated<number>;
      hostId: string;
      options: ColumnType<TurnOptions, never, never>;
      cancelling: Generated<boolean>;
      continues: string | null;
      task: string | null;
      language: string | null;
      asks: Generated<boolean>;
      modelCalls: Generated<number>;
      errorCode: ErrorCode | null;
      outsideFrom: ColumnType<string[] | null, never, string | null>;
      timings: ColumnType<Record<string, number>, never, string>;
      createdAt: Generated<Date>;
      endedAt: Date | null;
    };
    hosts: { id: string; seenAt: Date };
    traces: { turnId: string; error: string | null; trace: Json<Trace | null> };
    attempts: { id: string; turnId: string; number: number; task: string; revision: number };
    steps: { attemptId: string; number: number; step: Json<unknown> };
  }
}
