import type { Environment, Finding } from '#terminal/index';
import { chooseAccount } from '../account.ts';
import { readyCodex } from '../readiness.ts';

/** Sayso works without Codex, so it is a problem only when it is there and cannot run. */
export async function checkCodex({ settings }: Environment): Promise<Finding> {
  const account = chooseAccount(settings);
  const found = await readyCodex({ setting: settings.codex, account });
  if ('missing' in found) return { status: 'missing', detail: `${found.missing} Only programming tasks need it.` };
  const through = account.endpoint ? `${account.model} at ${account.endpoint.url}` : 'your Codex login';
  return { status: 'ok', detail: `${found.program}, sandboxed, with ${through}` };
}
