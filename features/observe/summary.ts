import { readdirSync } from 'node:fs';
import type { EndedTurn } from '#agent/index';
import { SHIPPED_TASKS } from '#agent/tasks/routing';
import type { ErrorCode, Receipt, Trace, TurnStatus } from '#protocol/index';

/** All that metrics and traces may know of a turn. Each string is an id, a word of Sayso's own, or a model's name. */
export interface TurnSummary extends Pick<Trace, 'stages' | 'modelCalls'> {
  turnId: string;
  status: TurnStatus;
  /** `custom` for one that Sayso does not ship, since the user's words may have named it. */
  task: string;
  errorCode?: ErrorCode;
  totalMs: number;
  firstTextMs?: number;
  receipts: Pick<Receipt, 'effect' | 'status'>[];
}

const shipped = new Set(SHIPPED_TASKS.flatMap((dir) => readdirSync(dir)));

export function summarise({ result, trace }: Pick<EndedTurn, 'result' | 'trace'>): TurnSummary {
  const { turnId, status, task, error, timings, receipts } = result;
  return {
    turnId,
    status,
    task: task === null ? 'none' : shipped.has(`${task}.md`) ? task : 'custom',
    errorCode: error?.code,
    totalMs: timings.totalMs ?? 0,
    firstTextMs: timings.firstTextMs,
    stages: trace.stages,
    modelCalls: trace.modelCalls,
    receipts: receipts.map(({ effect, status }) => ({ effect, status })),
  };
}
