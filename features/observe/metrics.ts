import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from '@prometheus-io/client';
import type { TurnSummary } from './summary.ts';

const BUCKET_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics({ runningTurns }: { runningTurns(): number }) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string, labelNames: string[] = []) => ({
    name: `sayso_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const seconds = (...about: Parameters<typeof named>) =>
    new Histogram({ ...named(...about), buckets: BUCKET_SECONDS });

  const turns = new Counter(named('turns_total', 'Turns that ended on this host.', ['task', 'status']));
  const failures = new Counter(named('turn_errors_total', 'Turns that ended with an error.', ['code']));
  const toolCalls = new Counter(named('tool_calls_total', 'Tool calls, as their turn ended.', ['effect', 'status']));
  const modelCalls = new Counter(named('model_calls_total', "Turns' calls to a language model.", ['purpose']));
  const tokens = new Counter(named('model_tokens_total', 'The tokens of those calls.', ['direction']));
  const total = seconds('turn_seconds', 'From a request to the end of its reply.');
  const firstText = seconds('first_text_seconds', 'From a request to the first words of its reply.');
  const stages = seconds('stage_seconds', 'The time in each stage of a turn.', ['stage']);
  const running = new Gauge(named('running_turns', 'Turns that are accepted and have not ended.'));
  const sockets = new Gauge(named('websockets', 'Connected clients.'));

  return {
    count(turn: TurnSummary) {
      turns.inc({ task: turn.task, status: turn.status });
      if (turn.errorCode) failures.inc({ code: turn.errorCode });
      total.observe(turn.totalMs / 1000);
      if (turn.firstTextMs !== undefined) firstText.observe(turn.firstTextMs / 1000);
      for (const { stage, ms } of turn.stages) stages.observe({ stage }, ms / 1000);
      for (const receipt of turn.receipts) toolCalls.inc(receipt);
      for (const { purpose, inputTokens = 0, outputTokens = 0 } of turn.modelCalls) {
        modelCalls.inc({ purpose });
        tokens.inc({ direction: 'input' }, inputTokens);
        tokens.inc({ direction: 'output' }, outputTokens);
      }
    },
    /** In Prometheus's text format. */
    async read(now: { sockets: number }) {
      running.set(runningTurns());
      sockets.set(now.sockets);
      return { type: registry.contentType, text: await registry.metrics() };
    },
  };
}
