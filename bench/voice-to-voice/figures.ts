import { type BenchContext, median, percentile } from '../figure.ts';
import type { Outcome } from './outcome.ts';

/** What one side made of a race. Every side has its outcomes in the same order. */
export interface Run {
  name: string;
  outcomes: Outcome[];
  memoryMb: number;
}

/** The median time at which each stage was reached, in order. */
function breakdown(outcomes: Outcome[]): string {
  const names = new Set(outcomes.flatMap(({ stages }) => Object.keys(stages)));
  return [...names]
    .map((name) => ({ name, ms: median(outcomes.flatMap(({ stages }) => stages[name] ?? [])) }))
    .sort((a, b) => a.ms - b.ms)
    .map(({ name, ms }) => `${name} ${Math.round(ms)}`)
    .join(', ');
}

/** Reports figures of the first run beside those of the second. */
export function comparing({ log, report }: Pick<BenchContext, 'log' | 'report'>, runs: Run[]) {
  const [ours, peer] = runs as [Run, Run];

  function figure(name: string, unit: string, measure: (run: Run) => number): void {
    if (Number.isNaN(measure(ours))) log(`no turns for ${name}`);
    else report({ name, unit, ours: measure(ours), peer: measure(peer), peerName: peer.name });
  }

  return {
    figure,
    count: (name: string, test: (outcome: Outcome) => boolean) =>
      figure(name, 'turns', ({ outcomes }) => outcomes.filter(test).length),
    /** The median and the 95th percentile, over the turns that both sides answered in the way that `counts`. */
    times(name: string, counts: (outcome: Outcome) => boolean) {
      const isTimed = (outcome?: Outcome): boolean => outcome?.ms !== undefined && counts(outcome);
      const timed = (run: Run): Outcome[] =>
        run.outcomes.filter((_, turn) => runs.every(({ outcomes }) => isTimed(outcomes[turn])));
      const times = (run: Run): number[] => timed(run).flatMap(({ ms }) => ms ?? []);
      for (const run of runs)
        log(`${run.name}, median ms after speech in ${timed(run).length} turns: ${breakdown(timed(run))}`);
      figure(name, 'ms', (run) => median(times(run)));
      figure(`${name}-p95`, 'ms', (run) => percentile(times(run), 0.95));
    },
  };
}
