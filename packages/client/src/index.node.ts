import { createClient } from './client.ts';
import type { connect as connectFromBrowser } from './index.ts';
import { overNetwork } from './node.ts';

export * from './index.ts';

/** Node 20 has no WebSocket of its own. */
export const connect: typeof connectFromBrowser = ({ retries, ...host }) =>
  createClient({ connect: overNetwork(host), retries });
