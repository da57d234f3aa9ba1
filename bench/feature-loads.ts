import { featureModules } from '#test/feature-modules';
import type { Parser } from './input/parser.ts';

/** The default export of a feature's `bench/load.ts`: the work that it adds to the general suites. */
export interface FeatureLoad {
  /** `input` measures how the cost of each grows. */
  parsers?: Record<string, Parser>;
  /** `large` times each of these `sayso` commands in a large home. */
  commands?: string[];
  /** `soak` sends each of these requests every ten seconds. */
  requests?: string[];
}

export const featureLoads = await featureModules<FeatureLoad>('bench/load.ts');
