import type { Files } from '#features/stores/types';
import { storeFiles } from './bare.ts';

export const LEDGER_ROWS = 200;

/** A Store whose code, rows, task and grant all carry one number, so that a mixture of two revisions shows. */
export function ledger(generation: number): Files {
  const definition = `
    migrations: Array.from({ length: ${generation} }, (_, index) => (data) => {
      if (index === 0) for (let row = 0; row < ${LEDGER_ROWS}; row++) data.set('row/' + row, 1);
      else if (index === ${generation - 1}) for (const { key } of data.list('row/')) data.set(key, index + 1);
    }),
    functions: {
      state: query({
        description: 'Its generation, and that of each row',
        run: (_, { data }) => ({ code: ${generation}, rows: data.list('row/').map(({ value }) => value) }),
      }),
      count: action({
        description: 'Counts',
        run(_, { data }) {
          const count = (data.get('count') ?? 0) + 1;
          data.set('count', count);
          return count;
        },
      }),
    }`;
  const manifest = { description: `Generation ${generation}`, grants: { fetch: [`g${generation}.example`] } };
  return storeFiles(definition, manifest);
}
