import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { KyselyPlugin } from 'kysely';
import { type Db, openDatabase } from '#db/database';
import { scaffold } from '#features/stores/scaffold';
import type { Stores } from '#features/stores/stores';
import { packagePath } from '#runtime/package-path';
import { median, percentile, type Suite } from '../figure.ts';
import { bareStores, install, tested } from '../stores/bare.ts';
import { ledger } from '../stores/ledger.ts';

const CALLS = 1000;
const ACTIVATIONS = 20;
const CALLERS = 4;
const IDLE_STORES = 50;
const STARTS = 5;

async function withStores<T>(dir: string, work: (stores: Stores, queryMs: () => number) => Promise<T>): Promise<T> {
  let [sentAt, totalMs] = [0, 0];
  const timing: KyselyPlugin = {
    transformQuery({ node }) {
      sentAt = performance.now();
      return node;
    },
    async transformResult({ result }) {
      totalMs += performance.now() - sentAt;
      return result;
    },
  };
  const db: Db = await openDatabase({ dir });
  const stores = await bareStores(db.withPlugin(timing));
  try {
    return await work(stores, () => totalMs);
  } finally {
    await stores.close();
    await db.destroy();
  }
}

/** The scaffold's `add`, which reads one key and writes two. */
async function warmCalls(stores: Stores, queryMs: () => number, count: number) {
  await install(stores, 'entries', await scaffold('entries'));
  const times: { whole: number; beyond: number }[] = [];
  while (times.length < count) {
    const [startedAt, before] = [performance.now(), queryMs()];
    await stores.call({ store: 'entries', name: 'add', input: { text: `Entry ${times.length}` } });
    const whole = performance.now() - startedAt;
    times.push({ whole, beyond: whole - (queryMs() - before) });
  }
  return times;
}

/** Each revision has a migration that rewrites every row, while callers count without a pause. */
async function activations(stores: Stores, count: number): Promise<{ times: number[]; dropped: number }> {
  await install(stores, 'ledger', ledger(1));
  const countOne = (): Promise<unknown> => stores.call({ store: 'ledger', name: 'count', input: {} });
  const times: number[] = [];
  let calls = 0;
  while (times.length < count) {
    await (await tested(stores, 'ledger', ledger(times.length + 2)))({ activate: false });
    let isOver = false;
    const callers = Array.from({ length: CALLERS }, async () => {
      for (; !isOver; calls++) await countOne().catch(() => {});
    });
    const startedAt = performance.now();
    await stores.activate({ name: 'ledger' });
    times.push(performance.now() - startedAt);
    isOver = true;
    await Promise.all(callers);
  }
  return { times, dropped: calls + 1 - Number(await countOne()) };
}

async function startIn(dir: string): Promise<{ ms: number; megabytes: number; live: number }> {
  const script = ['--import', 'tsx', packagePath('bench/stores/idle.ts'), dir];
  return JSON.parse((await promisify(execFile)(process.execPath, script)).stdout);
}

/** On the embedded database, with every commit synced to the disk. */
const stores: Suite = async ({ cacheDir, limit = Number.POSITIVE_INFINITY, report, log }) => {
  const folder = mkdtempSync(join(cacheDir, 'stores-'));
  const figure = (name: string, unit: string, ours: number): void => report({ name, unit, ours });
  try {
    await withStores(join(folder, 'calls'), async (hosted, queryMs) => {
      const calls = await warmCalls(hosted, queryMs, Math.min(CALLS, 20 * limit));
      const beyond = calls.map((call) => call.beyond);
      log(`a whole call took ${median(calls.map(({ whole }) => whole)).toFixed(2)} ms`);
      log(`beyond the database, the 95th percentile was ${percentile(beyond, 0.95).toFixed(2)} ms`);
      figure('store-call', 'ms', median(beyond));
      const { times, dropped } = await activations(hosted, Math.min(ACTIVATIONS, limit));
      log(`the slowest activation took ${Math.max(...times).toFixed(0)} ms`);
      figure('store-activation', 'ms', median(times));
      figure('store-dropped-calls', 'calls', dropped);
    });

    const [none, many] = [join(folder, 'none'), join(folder, 'many')];
    await withStores(none, async () => {});
    await withStores(many, async (hosted) => {
      for (let n = 0; n < IDLE_STORES; n++) await install(hosted, `idle-${n}`, await scaffold(`idle-${n}`));
    });
    const added: { ms: number; megabytes: number }[] = [];
    while (added.length < Math.min(STARTS, limit)) {
      const [without, having] = [await startIn(none), await startIn(many)];
      if (having.live !== IDLE_STORES) throw new Error(`Only ${having.live} Stores started.`);
      added.push({ ms: having.ms - without.ms, megabytes: having.megabytes - without.megabytes });
    }
    figure('store-idle-start-up', 'ms', median(added.map(({ ms }) => ms)));
    figure('store-idle-memory', 'MB', median(added.map(({ megabytes }) => megabytes)));
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default stores;
