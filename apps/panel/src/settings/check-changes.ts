import type { Client } from '#client/client';
import type { Checked } from '#ui/index.ts';
import { GROUPS } from './groups.ts';

/** Runs the checks of the fields that are about to be saved, in whichever form. It rejects if one of them does. */
export async function checkChanges(client: Client, changes: Record<string, string | null>): Promise<Required<Checked>> {
  const checks = GROUPS.flatMap(({ fields }) => fields).flatMap(({ name, check }) => {
    const value = changes[name]?.trim();
    return value && check ? check(value, client) : [];
  });
  const checked = await Promise.all(checks);
  const all = (kind: keyof Checked): string => checked.flatMap((one) => one[kind] || []).join(' ');
  return { note: all('note'), doubt: all('doubt') };
}
