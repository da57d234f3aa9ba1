import type { Host } from '#host/host';
import type { Overrides } from '#protocol/settings';

/** A regular expression is interpreted when it first runs and compiled the second time, so this is routed twice. */
const DIRECT_REQUEST = { text: 'set a timer for 5 minutes' };

/** Does what the first turn would otherwise wait for. If some of it fails, that turn tries again and says why. */
export async function warm(host: Host, overrides: Overrides, signal: AbortSignal): Promise<void> {
  const route = host.handlersFor(overrides)['task.route'];
  await route(DIRECT_REQUEST, signal)
    .then(() => route(DIRECT_REQUEST, signal))
    .then(() => host.memory.learn({ signal }))
    .catch(() => {});
}
