import type { Device } from '../devices/layout.ts';
import { type State, snapshotOf } from '../devices/state.ts';
import { levelOf } from './levels.ts';
import type { Order, Step } from './order.ts';
import { stepFor } from './steps.ts';

/** A device's states around a change, as its receipt holds them. */
export interface Change {
  id: string;
  before: State;
  after: State;
}

/** Where a state that is under way ends. */
const ENDS: Record<string, string> = {
  ...{ opening: 'open', closing: 'closed', locking: 'locked', unlocking: 'unlocked' },
  ...{ returning: 'docked', buffering: 'playing', disarming: 'disarmed', standby: 'off' },
};
const settled = ({ state }: State): string => ENDS[state] ?? state;

const TO_STATE: Record<string, Order['action']> = {
  ...{ on: 'on', off: 'off', open: 'open', closed: 'close', locked: 'lock', unlocked: 'unlock', disarmed: 'disarm' },
  ...{ playing: 'resume', paused: 'pause', idle: 'stop', cleaning: 'start', docked: 'dock' },
};

function orderForState({ domain }: Device, before: State): Order | undefined {
  const state = settled(before);
  if (state.startsWith('armed_')) return { action: 'arm', mode: state.slice('armed_'.length) };
  if (domain === 'climate' && state !== 'off') return { action: 'set', mode: state };
  const action = TO_STATE[state];
  return action && { action };
}

/** The orders that take a device from how it is to how it was. */
export function ordersBack(device: Device, now: State, before: State): Order[] {
  const { domain } = device;
  const amount = levelOf(domain, before);
  const isLevelBack = amount !== undefined && amount !== levelOf(domain, now);
  // For these, a level above zero is also a state.
  const isLevelAll = ['light', 'fan', 'cover', 'valve'].includes(domain);
  const level: Order[] = isLevelBack && (amount > 0 || !isLevelAll) ? [{ action: 'set', amount }] : [];
  const isStateBack = settled(before) !== settled(now) && !(isLevelAll && level.length > 0);
  const state = isStateBack ? orderForState(device, before) : undefined;
  const wasMuted = before.attributes.is_volume_muted;
  const isMuteBack = wasMuted !== undefined && wasMuted !== now.attributes.is_volume_muted;
  const wakes: Order[] =
    domain === 'media_player' && settled(now) === 'off' && state?.action !== 'on' && state ? [{ action: 'on' }] : [];
  return [
    ...wakes,
    ...(state ? [state] : []),
    ...level,
    ...(isMuteBack ? [{ action: wasMuted ? 'mute' : 'unmute' } as const] : []),
  ];
}

/** A light is given its very brightness and colour, which a percentage and a name would only approach. */
function lightBack({ attributes: was }: State): Step {
  const color =
    was.color_mode === 'color_temp' ? { color_temp_kelvin: was.color_temp_kelvin } : { hs_color: was.hs_color };
  const reached = ({ state, attributes }: State): boolean =>
    state === 'on' && Math.abs((attributes.brightness ?? 0) - (was.brightness ?? 0)) <= 3;
  return { calls: [['light.turn_on', { brightness: was.brightness, ...color }]], reached };
}

/** Undefined if nothing can take it back. */
export function stepBack(device: Device, now: State, before: State): Step | undefined {
  if (device.domain === 'light' && before.state === 'on') return lightBack(before);
  const orders = ordersBack(device, now, before);
  const steps = orders
    .map((order) => stepFor(device, now, order))
    .filter((step) => step !== undefined && 'calls' in step);
  if (steps.length === 0) return undefined;
  return {
    calls: steps.flatMap(({ calls }) => calls),
    reached: (state) => steps.every(({ reached }) => reached(state)),
  };
}

export const isSame = (one: State, other: State): boolean =>
  JSON.stringify(snapshotOf(one)) === JSON.stringify(snapshotOf(other));

/** Whether somebody has changed it since it was left like `after`. */
export function hasChangedSince({ domain }: Device, now: State, after: State): boolean {
  if (after.state === 'arming') return now.state === 'disarmed';
  if (settled(now) !== settled(after)) return true;
  return (
    !ENDS[after.state] &&
    Math.abs((levelOf(domain, now) ?? 0) - (levelOf(domain, after) ?? 0)) > (domain === 'climate' ? 0 : 2)
  );
}
