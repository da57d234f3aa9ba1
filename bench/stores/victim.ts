// One life of a host that is killed: it reports what it finds, then publishes or activates until it dies.
import { openDatabase } from '#db/database';
import { bareStores, install, tested } from './bare.ts';
import { LEDGER_ROWS, ledger } from './ledger.ts';

export interface Found {
  generation: number;
  isWhole: boolean;
}

export type Said = Found | { towards: number } | { tookMs: number };

const [dir = '', step] = process.argv.slice(2);
const say = (said: Said): Promise<unknown> => new Promise((resolve) => process.send?.(said, resolve));

let task = '';
const stores = await bareStores(await openDatabase({ dir }), {
  catalog: {
    join(applications) {
      task = applications[0]?.tasks[0]?.description ?? '';
    },
    see: async () => ({}),
  },
});
if (stores.list().length === 0) await install(stores, 'ledger', ledger(1));

const state = await stores.call({ store: 'ledger', name: 'state', input: {} });
const { code: generation, rows } = state as { code: number; rows: number[] };
const [{ grants, latest } = { grants: [], latest: 0 }] = stores.list();
const isWhole =
  rows.length === LEDGER_ROWS &&
  rows.every((row) => row === generation) &&
  task === `Generation ${generation}` &&
  grants.join().includes(` g${generation}.`) &&
  (await stores.revisionsOf('ledger')).length === latest;
await say({ generation, isWhole });

const publish = await tested(stores, 'ledger', ledger(generation + 1));
if (step === 'activate') await publish({ activate: false });
await say({ towards: generation + 1 });
const startedAt = performance.now();
await (step === 'activate' ? stores.activate({ name: 'ledger' }) : publish());
await say({ tookMs: performance.now() - startedAt });
process.once('disconnect', () => process.exit());
