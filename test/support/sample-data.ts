import { featureModules } from './feature-modules.ts';

/** The default export of a feature's `test/sample-data.ts`: what it adds to a home that has a little of everything. */
export interface SampleData {
  /** Requests that make the data with no language model. */
  requests: string[];
  /** What such a home must still show after an update: a name, the arguments of `sayso`, and its output. */
  checks: [name: string, args: string[], output: RegExp][];
}

const all = await featureModules<SampleData>('test/sample-data.ts');

export const sampleData: SampleData = {
  requests: all.flatMap(({ requests }) => requests),
  checks: all.flatMap(({ checks }) => checks),
};
