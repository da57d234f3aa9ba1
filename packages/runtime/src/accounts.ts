import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { tryOr, usageError } from '#protocol/index';
import { whileEditing } from './edit-files.ts';
import { readTextFile } from './text-file.ts';
import { writePrivateFile } from './write-file.ts';

const MAX_FILE_MEGABYTES = 1;
export const MAX_ACCOUNTS = 20;

export interface Accounts<Account> {
  /** Read afresh, in the order in which they were added. */
  list(): Account[];
  /** Adds it, or replaces the one with its name, in any case. */
  save(account: Account): void;
  /** Returns whether there was one. */
  remove(name: string): boolean;
}

/**
 * The accounts of one kind, in a file that only the user can read, as keys are. A password is stored in one record with
 * its server's address, so it goes to no other. No error quotes the file.
 */
export function accountsIn<Account extends { name: string }>(
  home: string,
  kind: string,
  schema: z.ZodType<Account>,
): Accounts<Account> {
  const path = join(home, 'accounts', `${kind}.json`);
  const isNamed = (name: string) => (one: Account) => one.name.toLowerCase() === name.toLowerCase();

  function list(): Account[] {
    if (!existsSync(path)) return [];
    const text = readTextFile(path, MAX_FILE_MEGABYTES);
    const accounts = tryOr(() => z.array(schema).parse(JSON.parse(text)));
    if (!accounts) throw usageError(`${path} is damaged. Delete it, and connect its accounts again.`);
    return accounts;
  }
  const write = (accounts: Account[]): void => writePrivateFile(path, `${JSON.stringify(accounts, null, 2)}\n`);

  return {
    list,
    save: (account) =>
      whileEditing(home, () => {
        const all = list();
        const at = all.findIndex(isNamed(account.name));
        if (at < 0 && all.length >= MAX_ACCOUNTS)
          throw usageError(`There are already ${MAX_ACCOUNTS} accounts. Remove one first.`);
        write(at < 0 ? [...all, account] : all.with(at, account));
      }),
    remove: (name) =>
      whileEditing(home, () => {
        const all = list();
        const at = all.findIndex(isNamed(name));
        if (at >= 0) write(all.toSpliced(at, 1));
        return at >= 0;
      }),
  };
}
