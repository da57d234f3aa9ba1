// A new process that opens a home's Stores, and reports how long that took and what the process then holds.
import { openDatabase } from '#db/database';
import { bareStores } from './bare.ts';

const db = await openDatabase({ dir: process.argv[2] ?? '' });
const startedAt = performance.now();
const stores = await bareStores(db);
const ms = performance.now() - startedAt;
const live = stores.list().filter(({ state }) => state === 'live').length;
console.log(JSON.stringify({ ms, live, megabytes: process.memoryUsage.rss() / 1e6 }));
await stores.close();
await db.destroy();
