import { randomBytes } from 'node:crypto';
import type { TurnSummary } from './summary.ts';

const [INTERNAL, SERVER] = [1, 2];
const STATUS_ERROR = 2;

type Attribute = { key: string; value: { stringValue: string } | { intValue: string } };

/** A span in OTLP's JSON encoding, where ids are hexadecimal and 64-bit numbers are strings. */
export interface Span {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  kind: number;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  attributes?: Attribute[];
  events?: { timeUnixNano: string; name: string; attributes?: Attribute[] }[];
  status?: { code: number };
}

export const attributes = (values: Record<string, string | number | undefined>): Attribute[] =>
  Object.entries(values).flatMap(([key, value]): Attribute[] => {
    if (value === undefined) return [];
    return [{ key, value: typeof value === 'number' ? { intValue: `${Math.round(value)}` } : { stringValue: value } }];
  });

/** One span for a turn and one for each stage. The trace's id is the turn's, so that a log line leads to it. */
export function spansOf(turn: TurnSummary, endedAtMs: number): Span[] {
  const at = (ms: number): string => `${BigInt(Math.round((endedAtMs - turn.totalMs + ms) * 1000)) * 1000n}`;
  const span = (name: string, startMs: number, endMs: number): Span => ({
    traceId: turn.turnId.replaceAll('-', '').toLowerCase(),
    spanId: randomBytes(8).toString('hex'),
    name,
    kind: INTERNAL,
    startTimeUnixNano: at(startMs),
    endTimeUnixNano: at(endMs),
  });
  // Transcription comes before the turn's own clock starts.
  const startMs = Math.min(0, ...turn.stages.map((stage) => stage.startMs));
  const endMs = Math.max(turn.totalMs, ...turn.stages.map((stage) => stage.startMs + stage.ms));
  const root: Span = {
    ...span('turn', startMs, endMs),
    kind: SERVER,
    attributes: attributes({
      'sayso.task': turn.task,
      'sayso.status': turn.status,
      'sayso.tool_calls': turn.receipts.length,
      'error.type': turn.errorCode,
    }),
    events: [
      ...turn.modelCalls.map((call) => ({
        timeUnixNano: at(call.startMs),
        name: 'model call',
        attributes: attributes({
          'sayso.purpose': call.purpose,
          'gen_ai.request.model': call.model,
          'gen_ai.usage.input_tokens': call.inputTokens,
          'gen_ai.usage.output_tokens': call.outputTokens,
        }),
      })),
      ...(turn.firstTextMs === undefined ? [] : [{ timeUnixNano: at(turn.firstTextMs), name: 'first text' }]),
    ],
    status: turn.status === 'failed' ? { code: STATUS_ERROR } : undefined,
  };
  const stages = turn.stages.map(({ stage, startMs, ms }) => span(stage, startMs, startMs + ms));
  return [root, ...stages.map((stage) => ({ ...stage, parentSpanId: root.spanId }))];
}
