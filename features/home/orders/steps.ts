import type { Device } from '../devices/layout.ts';
import { type State, supports } from '../devices/state.ts';
import { levelStep, quantityOf } from './levels.ts';
import type { Action, Call, Order, OutOfRange, Step } from './order.ts';

/** Undefined if this device cannot do it. */
type Planner = (state: State, order: Order) => Step | OutOfRange | undefined;

/** A service that has worked once the state is one of these. `feature` is the flag that Home Assistant asks for it. */
const to =
  (service: string, states: string, feature?: number): Planner =>
  (state) =>
    feature && !supports(state, feature)
      ? undefined
      : { calls: [[service]], reached: (now) => states.split(' ').includes(now.state) };

/** A service whose only sign is that the device reports something new. */
const stirring =
  (call: Call, feature?: number): Planner =>
  (state) =>
    feature && !supports(state, feature) ? undefined : { calls: [call], reached: (now) => now !== state };

const either =
  (...planners: Planner[]): Planner =>
  (state, order) =>
    planners.map((plan) => plan(state, order)).find(Boolean);

const switching = (domain: string) => ({ on: to(`${domain}.turn_on`, 'on'), off: to(`${domain}.turn_off`, 'off') });

const waking =
  (domain: string, feature?: number): Planner =>
  (state) => {
    const isOn = (now: State): boolean => !['off', 'standby', 'unavailable'].includes(now.state);
    // Turning on what is on may reset its mode, or end what it plays.
    if (isOn(state)) return { calls: [], reached: isOn };
    return feature && !supports(state, feature) ? undefined : { calls: [[`${domain}.turn_on`]], reached: isOn };
  };

function moving(domain: string) {
  const level: Planner = (state, order) => levelStep(domain, state, order);
  const open = to(`${domain}.open_${domain}`, 'open opening', 1);
  const close = to(`${domain}.close_${domain}`, 'closed closing', 2);
  const whole =
    (planner: Planner, amount: number): Planner =>
    (state, order) => {
      // One that is half open says "open" already.
      const [step, exact] = [planner(state, order), level(state, { action: 'set', amount })];
      return step && exact && 'calls' in step && 'calls' in exact
        ? { ...step, reached: exact.reached }
        : (step ?? exact);
    };
  const toEnd: Planner = (state, order) =>
    (order.amount === 100 ? open : order.amount === 0 ? close : undefined)?.(state, order);
  const stop = to(`${domain}.stop_${domain}`, 'open closed', 8);
  return { open: whole(open, 100), close: whole(close, 0), set: either(level, toEnd), up: level, down: level, stop };
}

const levels = (domain: string) => {
  const level: Planner = (state, order) => levelStep(domain, state, order);
  return { set: level, up: level, down: level };
};

const coloring: Planner = (state, { color, amount }) => {
  const modes: string[] = state.attributes.supported_color_modes ?? [];
  const isWhite = typeof color === 'number';
  if (!modes.some((mode) => /^(hs|xy|rgb)/.test(mode) || (isWhite && mode === 'color_temp'))) return undefined;
  const data = { [isWhite ? 'color_temp_kelvin' : 'color_name']: color, brightness_pct: amount };
  return { calls: [['light.turn_on', data]], reached: (now) => now.state === 'on' };
};

const inMode: Planner = ({ attributes }, { mode }) =>
  attributes.hvac_modes?.includes(mode)
    ? { calls: [['climate.set_hvac_mode', { hvac_mode: mode }]], reached: (now) => now.state === mode }
    : undefined;

const muting =
  (isMuted: boolean): Planner =>
  (state) =>
    supports(state, 8)
      ? {
          calls: [['media_player.volume_mute', { is_volume_muted: isMuted }]],
          reached: ({ attributes }) => attributes.is_volume_muted === isMuted,
        }
      : undefined;

const arming: Planner = (state, order) => {
  const { mode = supports(state, 2) ? 'away' : 'home' } = order;
  const feature = { home: 1, away: 2, night: 4, vacation: 32 }[mode];
  return feature
    ? to(`alarm_control_panel.alarm_arm_${mode}`, `armed_${mode} arming`, feature)(state, order)
    : undefined;
};

const running = (service: string) => ({ on: stirring([service]), start: stirring([service]) });
const startable = (domain: string) => ({
  ...switching(domain),
  start: switching(domain).on,
  stop: switching(domain).off,
});
const [valve, volume] = [moving('valve'), levels('media_player').set];
const clean = to('vacuum.start', 'cleaning', 8192);
const dock = to('vacuum.return_to_base', 'returning docked', 16);
const endCleaning = either(dock, to('vacuum.stop', 'idle docked', 8));
const resume = to('media_player.media_play', 'playing buffering', 16_384);
const pause = to('media_player.media_pause', 'paused idle off standby', 1);
const unlock = to('lock.unlock', 'unlocked unlocking');

export const SEARCH_MEDIA = 4_194_304;

const PLANNERS: Record<string, Partial<Record<Action, Planner>>> = {
  light: {
    ...switching('light'),
    ...levels('light'),
    set: (state, order) => (order.color ? coloring(state, order) : levelStep('light', state, order)),
  },
  switch: startable('switch'),
  input_boolean: switching('input_boolean'),
  group: switching('homeassistant'),
  fan: { ...startable('fan'), ...levels('fan') },
  humidifier: { ...startable('humidifier'), ...levels('humidifier') },
  cover: moving('cover'),
  valve: { ...valve, on: valve.open, start: valve.open, off: valve.close, stop: valve.close },
  lock: { lock: to('lock.lock', 'locked locking'), unlock, open: unlock },
  alarm_control_panel: { arm: arming, disarm: to('alarm_control_panel.alarm_disarm', 'disarmed disarming') },
  climate: {
    ...levels('climate'),
    on: (state, order) => (order.mode ? inMode : waking('climate', 256))(state, order),
    off: either(to('climate.turn_off', 'off', 128), (state) => inMode(state, { action: 'set', mode: 'off' })),
    set: (state, order) => (order.mode ? inMode(state, order) : levelStep('climate', state, order)),
  },
  water_heater: {
    ...levels('water_heater'),
    on: waking('water_heater', 8),
    off: to('water_heater.turn_off', 'off', 8),
  },
  vacuum: {
    ...{ on: clean, start: clean, resume: clean, off: endCleaning, stop: endCleaning, dock },
    pause: to('vacuum.pause', 'paused', 4),
  },
  media_player: {
    on: waking('media_player', 128),
    start: (state, order) => (state.state === 'off' ? waking('media_player', 128) : resume)(state, order),
    off: to('media_player.turn_off', 'off standby', 256),
    ...{
      pause,
      resume,
      mute: either(muting(true), (state) => volume(state, { action: 'set', amount: 0 })),
      unmute: muting(false),
      set: volume,
    },
    stop: either(pause, to('media_player.media_stop', 'idle off paused', 4096)),
    next: stirring(['media_player.media_next_track'], 32),
    previous: stirring(['media_player.media_previous_track'], 16),
    up: either(volume, stirring(['media_player.volume_up'], 1024)),
    down: either(volume, stirring(['media_player.volume_down'], 1024)),
    // What to send is known only after the search.
    play: (state) =>
      supports(state, SEARCH_MEDIA)
        ? { calls: [], reached: (now) => now !== state && ['playing', 'buffering'].includes(now.state) }
        : undefined,
  },
  scene: running('scene.turn_on'),
  script: { ...running('script.turn_on'), stop: to('script.turn_off', 'off') },
  button: { start: stirring(['button.press']) },
  input_button: { start: stirring(['input_button.press']) },
};

/** Whether an order makes sense for this sort of device, whatever this one can do. */
export function suits({ domain }: Device, { action, of, color, mode }: Order): boolean {
  if (!PLANNERS[domain]?.[action] || (of && quantityOf(domain) !== of) || (color && domain !== 'light')) return false;
  return !mode || action !== 'set' || domain === 'climate';
}

export const stepFor = (device: Device, state: State, order: Order): Step | OutOfRange | undefined =>
  suits(device, order) ? PLANNERS[device.domain]?.[order.action]?.(state, order) : undefined;
