import { callService, isConnectionLost } from 'home-assistant-js-websocket';
import { deferred } from '#runtime/promises';
import { stateOf } from '../devices/state.ts';
import type { Link } from '../link/link.ts';
import type { Step } from './order.ts';

/** How long a device has to report. */
export const REPORT_MS = 5000;

export type Outcome = 'done' | 'silent' | 'refused';

/** The entities that get the same call, for the calls at one place in their steps. */
function batches(steps: Map<string, Step>, place: number): Map<string, string[]> {
  const byCall = new Map<string, string[]>();
  for (const [id, { calls }] of steps) {
    const key = calls[place] && JSON.stringify(calls[place]);
    if (key && !byCall.get(key)?.push(id)) byCall.set(key, [id]);
  }
  return byCall;
}

/**
 * Sends each call once, and waits for the devices to report. It throws if the connection is lost before they have, since
 * nobody can then tell what happened.
 */
export async function send(link: Link, steps: Map<string, Step>, signal: AbortSignal): Promise<Map<string, Outcome>> {
  const { connection, states } = link;
  const [reached, refused, excused] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const over = deferred();
  let [isSent, isOver] = [false, false];

  function look(): void {
    // A relay that works a door is on only for a moment, so a state that was once reached counts.
    for (const [id, step] of steps) if (!reached.has(id) && step.reached(stateOf(states, id))) reached.add(id);
    const isKnown = isSent && [...steps.keys()].every((id) => reached.has(id) || refused.has(id));
    if (isKnown || !connection.connected) over.resolve();
  }

  async function call([key, ids]: [string, string[]]): Promise<void> {
    const [name, data] = JSON.parse(key) as [string, object?];
    const [domain = '', service = ''] = name.split('.');
    await callService(connection, domain, service, data, { entity_id: ids }).catch((error: unknown) => {
      if (!isConnectionLost(error)) for (const id of ids) refused.add(id);
      // The error may be another device's, and a plain call asks for nothing that the state does not show.
      if (ids.length > 1 && !data) for (const id of ids) excused.add(id);
    });
  }

  async function callAll(): Promise<void> {
    for (let place = 0; !isOver && !signal.aborted && batches(steps, place).size > 0; place++) {
      await Promise.all([...batches(steps, place)].map(call));
    }
    isSent = true;
    look();
  }

  const before = new Map([...steps.keys()].map((id) => [id, states.get(id)]));
  const stopWatching = link.watch(look);
  const timer = setTimeout(over.resolve, REPORT_MS);
  void callAll();
  await over.promise;
  isOver = true;
  clearTimeout(timer);
  stopWatching();
  // A call that failed has not worked merely because the state fitted already.
  const isDone = (id: string): boolean =>
    reached.has(id) && (!refused.has(id) || excused.has(id) || states.get(id) !== before.get(id));
  if (!connection.connected && ![...steps.keys()].every(isDone)) throw new Error('Home Assistant went away.');
  return new Map([...steps.keys()].map((id) => [id, isDone(id) ? 'done' : refused.has(id) ? 'refused' : 'silent']));
}
