import { createQueue } from '#runtime/promises';
import type { Tool } from '../tools/tool.ts';
import { ownerOf } from './owned-tools.ts';

const MAX_IN_FLIGHT = 8;

export interface Placed {
  /** The same for the calls of one step of one attempt. */
  step: string;
  tool?: Pick<Tool, 'name' | 'effect'>;
}

/** Calls of one step are independent if both read, or if they go to different servers. Sayso's own tools are one server. */
function areIndependent({ step, tool }: Placed, other: Placed): boolean {
  if (step !== other.step || !tool || !other.tool) return false;
  return (tool.effect === 'read' && other.tool.effect === 'read') || ownerOf(tool.name) !== ownerOf(other.tool.name);
}

/**
 * Calls are decided one at a time, each once the earlier ones that it depends on have ended. Independent ones run
 * together. Outcomes are taken in the order that the calls were made.
 */
export function createOrder<Outcome>(take: (outcome: Outcome) => void) {
  const [deciding, ending] = [createQueue(), createQueue()];
  const inFlight = new Map<Placed, Promise<unknown>>();

  return {
    /** `work` calls `underWay` when the next call may be decided. Until then, or until it ends, no other is. */
    async place(call: Placed, work: (underWay: () => void) => Promise<Outcome>): Promise<Outcome> {
      const { ended } = await deciding(async () => {
        const crowding = inFlight.size - MAX_IN_FLIGHT;
        const awaited = [...inFlight].filter(([other], index) => index <= crowding || !areIndependent(call, other));
        await Promise.allSettled(awaited.map(([, end]) => end));
        return new Promise<{ ended: Promise<Outcome> }>((resolve) => {
          const underWay = (): void => resolve({ ended: taken });
          const outcome = Promise.resolve().then(() => work(underWay));
          const taken = ending(async () => {
            const value = await outcome.finally(() => inFlight.delete(call));
            take(value);
            return value;
          });
          inFlight.set(call, taken);
          taken.catch(() => {});
          outcome.then(underWay, underWay);
        });
      });
      return ended;
    },
    /** Resolves once the calls that have been made so far have ended. */
    idle: (): Promise<unknown> => deciding(() => Promise.allSettled(inFlight.values())),
  };
}
