import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { accountsIn, MAX_ACCOUNTS } from './accounts.ts';

function fresh() {
  const home = mkdtempSync(join(tmpdir(), 'sayso-accounts-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const accounts = accountsIn(home, 'mail', z.object({ name: z.string(), password: z.string() }));
  return { accounts, path: join(home, 'accounts', 'mail.json') };
}

test('accounts are kept by name, in a file that only the user can read', () => {
  const { accounts, path } = fresh();
  accounts.save({ name: 'Home', password: 'one' });
  accounts.save({ name: 'work', password: 'two' });
  accounts.save({ name: 'home', password: 'three' });
  expect(accounts.list().map(({ password }) => password)).toEqual(['three', 'two']);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect([accounts.remove('WORK'), accounts.remove('work')]).toEqual([true, false]);
  expect(accounts.list()).toHaveLength(1);
});

test('a damaged file is neither quoted nor overwritten, and there is a limit', () => {
  const { accounts, path } = fresh();
  for (let count = 0; count < MAX_ACCOUNTS; count++) accounts.save({ name: `n${count}`, password: '' });
  expect(() => accounts.save({ name: 'more', password: '' })).toThrow('Remove one first');
  writeFileSync(path, '[{"name": "a", "password": hunter2');
  expect(() => accounts.save({ name: 'b', password: '' })).toThrow(/^(?!.*hunter2).*is damaged/);
});
