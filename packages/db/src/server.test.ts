import { once } from 'node:events';
import { createServer } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { connectDatabase, openDatabase } from './database.ts';

test('a connection sends only the start-up parameters that PgBouncer takes', async () => {
  let fields;
  const pooler = createServer((socket) =>
    socket.once('data', (packet) => {
      fields = packet.subarray(8, -2).toString().split('\0');
      socket.destroy();
    }),
  );
  await once(pooler.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void pooler.close());
  await expect(openDatabase({ url: `postgres://me@127.0.0.1:${pooler.address().port}/db` })).rejects.toThrow();
  expect(fields.filter((_, at) => at % 2 === 0).sort()).toEqual([
    'application_name',
    'client_encoding',
    'database',
    'user',
  ]);
});

test.runIf(databaseKinds.includes('server'))("a server's own way of writing values changes nothing", async () => {
  const location = await newDatabaseLocation('server');
  const before = await connectDatabase(location);
  for (const setting of ["datestyle = 'SQL, DMY'", 'extra_float_digits = -10', "timezone = 'Asia/Kathmandu'"])
    await sql.raw(`alter database ${new URL(location.url).pathname.slice(1)} set ${setting}`).execute(before);
  await before.destroy();

  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  const values = { at: new Date('2027-03-04T05:06:07Z'), share: 0.123456789 };
  const { rows } = await sql`
    select ${values.at}::timestamptz as at, ${values.share}::float8 as share,
      current_setting('idle_in_transaction_session_timeout') as frozen`.execute(db);
  expect(rows).toEqual([{ ...values, frozen: '10s' }]);
});
