import { randomUUID } from 'node:crypto';
import type { Parts } from '#agent/turns/parts';

const REQUEST = 'set a timer for 5 minutes';

/** Runs the quick stages once, so that their models are loaded and their code and queries compiled. It only reads. */
export async function warm({ catalogs, features }: Parts): Promise<void> {
  features().embedded.keepReady();
  const catalog = catalogs.current();
  // A regular expression is interpreted when it first runs, and compiled the second time.
  await catalog.understand(REQUEST);
  await catalog.understand(REQUEST);
  await catalog.route(REQUEST);
  await features().memory.search({ text: REQUEST, sessionId: randomUUID(), budgetTokens: 1 });
}
