export interface Figure {
  name: string;
  unit: string;
  ours: number;
  peer?: number | null;
  peerName?: string | null;
}

export interface BenchContext {
  /** The folder given with `--data`. */
  data: string;
  /** The folder of git clones given with `--clones`. */
  clones?: string;
  /** Kept between runs, for peers' environments and converted weights. */
  cacheDir: string;
  /** A cap on clips or rows, for a quick look. A published figure has none. */
  limit?: number;
  report(figure: Figure): void;
  /** Progress, on standard error. */
  log(line: string): void;
}

/** The default export of each `bench/suites/NAME.ts`, here or in a feature's folder. */
export type Suite = (context: BenchContext) => Promise<void>;

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const [low = Number.NaN, high = low] = sorted.slice(Math.floor(position));
  return low + (high - low) * (position % 1);
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const percentOf = <T>(items: T[], test: (item: T) => boolean | undefined): number =>
  (100 * items.filter(test).length) / items.length;
