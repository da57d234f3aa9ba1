import type { Tool } from '../tools/tool.ts';
import { fingerprint } from './fingerprint.ts';
import type { Entry } from './receipts.ts';

/** For one turn. Every call is read as of one instant, so that "in an hour" means the same in each step. */
export function createSameChange(timeZone: string) {
  const moment = { now: new Date(), timeZone };
  const identities = new Map<string, string>();

  async function identityOf(tool: Tool, entry: Entry): Promise<string> {
    const known = identities.get(entry.fingerprint);
    if (known) return known;
    // A receipt whose text was private or has been forgotten has no arguments.
    const parsed = tool.input.safeParse(entry.arguments);
    const change = parsed.success ? await tool.identify?.(parsed.data, moment) : undefined;
    const identity = change === undefined ? entry.fingerprint : fingerprint(tool.name, [change]);
    identities.set(entry.fingerprint, identity);
    return identity;
  }

  /** Gives the fingerprint of a call, and those of the `earlier` ones that its tool takes for the same change. */
  return async (tool: Tool, call: Entry, earlier: Entry[]): Promise<Set<string>> => {
    const same = new Set([call.fingerprint]);
    if (!tool.identify) return same;
    for (const entry of earlier.filter((one) => one.tool === tool.name && one.status === 'succeeded')) {
      if ((await identityOf(tool, call)) === (await identityOf(tool, entry))) same.add(entry.fingerprint);
    }
    return same;
  };
}
