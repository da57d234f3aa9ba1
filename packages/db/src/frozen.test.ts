import pg from 'pg';
import { expect, test, vi } from 'vitest';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { openDatabase } from './database.ts';
import { endFrozenTransactions } from './frozen.ts';

test.runIf(databaseKinds.includes('server'))(
  "a silent process's transactions are ended together, and no other program's",
  async () => {
    const { url } = await newDatabaseLocation('server');
    const db = await openDatabase({ url });
    const ended = [];
    async function begin(name) {
      const client = new pg.Client({ connectionString: url, application_name: name }).on('error', () => {});
      await client.on('end', () => ended.push(name)).connect();
      await client.query('begin');
      return client;
    }
    const [holder, waiter, other] = await Promise.all(['sayso frozen 1', 'sayso frozen 2', 'psql'].map(begin));
    await holder.query('lock table sessions');
    waiter.query('lock table sessions').catch(() => {});

    await endFrozenTransactions(db, { silentSeconds: 3600 });
    await holder.query('select');
    await vi.waitUntil(() => endFrozenTransactions(db, { silentSeconds: 0 }).then(() => ended.length === 2), 60_000);
    expect(ended.sort()).toEqual(['sayso frozen 1', 'sayso frozen 2']);
    await other.query('select');
    await Promise.all([other.end(), db.destroy()]);
  },
);
