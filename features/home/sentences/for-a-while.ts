import { type Command, question, type ToolCall } from '#agent/index';
import { formatDuration } from '#language/formats';
import { callOf, describeExact } from '../calls.ts';
import type { Device } from '../devices/layout.ts';
import { report } from '../devices/report.ts';
import { type State, stateOf } from '../devices/state.ts';
import type { Home } from '../link/link.ts';
import type { Action, Order } from '../orders/order.ts';
import { stepFor } from '../orders/steps.ts';
import { say } from '../replies.ts';

export const OPPOSITES: Partial<Record<Action, Action>> = {
  on: 'off',
  off: 'on',
  open: 'close',
  start: 'stop',
  mute: 'unmute',
  pause: 'resume',
};

interface Lasting {
  calls: ToolCall[];
  devices: Device[];
  order: Order;
  lasting: { words: string; value: number };
}

/**
 * A change, and the plan that ends it for the devices which it changes. If it changes none, the user may want the
 * ending all the same, as with a fan that is running, so Sayso asks.
 */
export function forAWhile({ calls, devices, order, lasting }: Lasting, home: Home, language: string): Command {
  const now = (id: string): State => stateOf(home.states, id);
  const changing = devices.filter((device) => {
    const step = stepFor(device, now(device.id), order);
    return !(step && 'calls' in step && step.reached(now(device.id)));
  });
  const entities = (changing.length > 0 ? changing : devices).map(({ id }) => id);
  const back = { action: OPPOSITES[order.action] as Action, entities };
  const ending = callOf({ ...back, when: lasting.words }, home);
  if (changing.length > 0) return { calls: [...calls, ending] };
  const [what, length] = [describeExact(back, home, language), formatDuration(language, lasting.value)];
  const text = say(language, 'already_so', { now: report(devices, now, language), what, length });
  return question(text, { tool: ending.tool, arguments: {}, options: [{ label: what, calls: [ending] }] });
}
