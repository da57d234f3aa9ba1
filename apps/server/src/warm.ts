import type { Host } from '#host/host';
import type { Overrides } from '#protocol/settings';
import { untilAborted } from '#runtime/promises';

/** A regular expression is interpreted when it first runs and compiled the second time, so this is routed twice. */
const DIRECT_REQUEST = { text: 'set a timer for 5 minutes' };
const GRACE_MS = 5000;

export interface Warming {
  /** Call it before the host closes. The work gets a moment to finish, so that no model is closed while it runs. */
  end(): Promise<void>;
}

/** Does what the first turn would otherwise wait for. If some of it fails, that turn tries again and says why. */
export function warm(host: Host, overrides: Overrides): Warming {
  const controller = new AbortController();
  const { signal } = controller;
  const route = host.handlersFor(overrides)['task.route'];
  const work = route(DIRECT_REQUEST, signal)
    .then(() => route(DIRECT_REQUEST, signal))
    .then(() => host.memory.learn({ signal }))
    .catch(() => {});
  return { end: () => untilAborted(work, AbortSignal.timeout(GRACE_MS)).catch(() => controller.abort()) };
}
