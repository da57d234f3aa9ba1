import { DummyDriver, Kysely, PostgresDialect } from 'kysely';
import { expect, test } from 'vitest';
import { deferred } from '#runtime/promises';
import { createReadiness } from './readiness.ts';

test('a host is not ready while it starts, lacks its database or drains', async () => {
  let [isDown, isDraining] = [false, false];
  const driver = new DummyDriver();
  const connect = driver.acquireConnection.bind(driver);
  driver.acquireConnection = () => (isDown ? Promise.reject(new Error('down')) : connect());
  const db = new Kysely({ dialect: Object.assign(new PostgresDialect({}), { createDriver: () => driver }) });
  const starting = deferred();
  const readiness = createReadiness(starting.promise);

  expect(await readiness()).toEqual({ ready: false, reason: 'starting' });
  starting.resolve({ db, turns: { isDraining: () => isDraining } });
  await starting.promise;
  expect(await readiness()).toEqual({ ready: true });
  isDown = true;
  expect(await readiness()).toEqual({ ready: false, reason: 'database' });
  isDown = false;
  expect(await readiness()).toEqual({ ready: true });
  isDraining = true;
  expect(await readiness()).toEqual({ ready: false, reason: 'draining' });
});
