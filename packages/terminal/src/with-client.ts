import { type Client, createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { usageError } from '#protocol/index';
import { type Environment, readEnvironment } from './environment.ts';
import { invalidFlag } from './failure.ts';
import type { GlobalFlags } from './options.ts';
import { clearProgress, showProgress } from './progress.ts';
import { toOwnerOrNew } from './reach-owner.ts';

const RETRIES = 3;

function remote(url: string, { settings: { token } }: Environment) {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw invalidFlag('url', url, 'an http:// or https:// address');
  }
  if (!token) throw usageError("--url needs that host's token in SAYSO_TOKEN.");
  return overNetwork({ url, token });
}

/** Runs a command against its host, showing the host's downloads and other slow work meanwhile. */
export async function withClient<Result>(
  flags: GlobalFlags,
  work: (client: Client) => Promise<Result>,
  retries = RETRIES,
): Promise<Result> {
  const environment = readEnvironment(flags);
  const client = createClient({
    connect: flags.url ? remote(flags.url, environment) : toOwnerOrNew(environment),
    retries,
  });
  client.on('progress', showProgress);
  try {
    return await work(client);
  } finally {
    clearProgress();
    client.close();
  }
}

/** A command that does all its work against its host. */
export const hostCommand =
  <Flags extends GlobalFlags, Operands extends unknown[]>(
    work: (client: Client, flags: Flags, ...operands: Operands) => Promise<void>,
  ) =>
  (flags: Flags, ...operands: Operands): Promise<void> =>
    withClient(flags, (client) => work(client, flags, ...operands));
