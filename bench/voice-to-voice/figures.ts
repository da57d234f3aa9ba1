import { type BenchContext, median, percentile } from '../figure.ts';
import { wordErrorPercent } from '../word-errors.ts';
import type { Outcome } from './outcome.ts';
import { FLOOR_MS } from './play.ts';

/** What one side made of a race. Every side has its outcomes in the same order. */
export interface Run {
  name: string;
  warmUp: Outcome[];
  requests: Outcome[];
  orders: Outcome[];
  /** After the requests. */
  memoryMb: number;
}

/** The median time at which each stage was reached, in order. */
export function breakdown(outcomes: Outcome[]): string {
  const names = new Set(outcomes.flatMap(({ stages }) => Object.keys(stages)));
  return [...names]
    .map((name) => ({ name, ms: median(outcomes.flatMap(({ stages }) => stages[name] ?? [])) }))
    .sort((a, b) => a.ms - b.ms)
    .map(({ name, ms }) => `${name} ${Math.round(ms)}`)
    .join(', ');
}

const times = (outcomes: Outcome[]): number[] => outcomes.flatMap(({ ms }) => ms ?? []);

/** `said` has the true words of each request. */
export function reportBeside(
  context: Pick<BenchContext, 'log' | 'report'>,
  { ours, peer, said }: { ours: Run; peer: Run; said: string[] },
): void {
  const pairs = said.map((_, turn) => [ours.requests[turn], peer.requests[turn]]);
  const isAnswered = pairs.map((pair) => pair.every((outcome) => outcome?.ms !== undefined));
  const isModels = pairs.map((pair) => pair.every((outcome) => outcome?.fromModel));
  // A side that needs no model for a request would be flattered by it, so those turns are reported apart.
  const questions = (run: Run): Outcome[] => run.requests.filter((_, turn) => isAnswered[turn] && isModels[turn]);
  const commands = (run: Run): Outcome[] => run.requests.filter((_, turn) => isAnswered[turn] && !isModels[turn]);

  function report(name: string, unit: string, measure: (run: Run) => number): void {
    if (Number.isNaN(measure(ours))) context.log(`no turns for ${name}`);
    else context.report({ name, unit, ours: measure(ours), peer: measure(peer), peerName: peer.name });
  }

  for (const run of [ours, peer]) {
    for (const [kind, outcomes] of Object.entries({ questions: questions(run), commands: commands(run) })) {
      context.log(`${run.name}, median ms after speech for ${outcomes.length} ${kind}: ${breakdown(outcomes)}`);
    }
  }
  report('voice-to-voice', 'ms', (run) => median(times(questions(run))));
  report('voice-to-voice-floor', 'ms', () => FLOOR_MS);
  report('voice-to-voice-p95', 'ms', (run) => percentile(times(questions(run)), 0.95));
  report('voice-to-voice-command', 'ms', (run) => median(times(commands(run))));
  report('turns-cut-off', 'turns', ({ requests }) => requests.filter(({ cutOff }) => cutOff).length);
  report('turns-unanswered', 'turns', ({ requests }) => requests.length - times(requests).length);
  report('live-word-errors', '%', ({ requests }) =>
    wordErrorPercent(said.map((reference, turn) => ({ reference, heard: requests[turn]?.transcript ?? '' }))),
  );
  report(
    'model-calls-per-turn',
    'calls',
    ({ requests }) => requests.reduce((sum, { modelCalls }) => sum + modelCalls, 0) / requests.length,
  );
  report('live-memory', 'MB', ({ memoryMb }) => memoryMb);
  report(
    'coffee-orders-one-turn',
    '%',
    ({ orders }) => (100 * orders.filter(({ turns, cutOff }) => turns === 1 && !cutOff).length) / orders.length,
  );
}
