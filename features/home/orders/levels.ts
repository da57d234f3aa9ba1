import { type State, supports } from '../devices/state.ts';
import type { Call, Order, OutOfRange, Quantity, Step } from './order.ts';

/** The one number of a device that "set", "up" and "down" are about. */
interface Level {
  of: Quantity;
  read(state: State): number | undefined;
  /** Undefined if this device cannot be set. */
  write(value: number, state: State): Call | undefined;
  step(state: State): number;
  /** How far from the wanted value it may end. */
  slack?(state: State): number;
  range?(state: State): OutOfRange;
}

const times = (value: unknown, factor = 1): number | undefined =>
  typeof value === 'number' ? Math.round(value * factor) : undefined;

const position = (domain: string): Level => ({
  of: 'position',
  read: ({ attributes }) => times(attributes.current_position),
  write: (value, state) =>
    supports(state, 4) ? [`${domain}.set_${domain}_position`, { position: Math.round(value) }] : undefined,
  step: () => 25,
  slack: () => 3,
});

const hasRange = ({ attributes }: State): boolean =>
  typeof attributes.target_temp_low === 'number' && typeof attributes.target_temp_high === 'number';

const temperature = (domain: string): Level => ({
  of: 'temperature',
  read(state) {
    const { temperature: target, target_temp_low: low, target_temp_high: high } = state.attributes;
    return target ?? (hasRange(state) ? (low + high) / 2 : undefined);
  },
  write(value, state) {
    const { temperature: target, target_temp_low: low, target_temp_high: high } = state.attributes;
    const service = `${domain}.set_temperature`;
    if (supports(state, 1) && (typeof target === 'number' || !hasRange(state)))
      return [service, { temperature: value }];
    if (domain !== 'climate' || !supports(state, 2)) return undefined;
    // One that keeps between two temperatures has both moved, with the wanted one in the middle.
    const half = hasRange(state) ? (high - low) / 2 : 1;
    return [service, { target_temp_low: value - half, target_temp_high: value + half }];
  },
  step: ({ attributes }) => (attributes.min_temp > 32 && attributes.max_temp > 80 ? 2 : 1),
  slack: () => 0.5,
  range: ({ attributes }) => ({ least: attributes.min_temp ?? 0, most: attributes.max_temp ?? 100 }),
});

const LEVELS: Record<string, Level> = {
  light: {
    of: 'brightness',
    read: ({ state, attributes }) => (state === 'off' ? 0 : times(attributes.brightness, 100 / 255)),
    write(value, { attributes }) {
      if (!attributes.supported_color_modes?.some((mode: string) => mode !== 'onoff')) return undefined;
      return value === 0 ? ['light.turn_off'] : ['light.turn_on', { brightness_pct: value }];
    },
    step: () => 20,
  },
  fan: {
    of: 'speed',
    read: ({ state, attributes }) => (state === 'off' ? 0 : times(attributes.percentage)),
    write: (value, state) =>
      supports(state, 1) ? ['fan.set_percentage', { percentage: Math.round(value) }] : undefined,
    step: ({ attributes }) => Math.max(25, Math.floor(attributes.percentage_step ?? 0)),
    slack: ({ attributes }) => Math.max(1, (attributes.percentage_step ?? 0) - 1),
  },
  media_player: {
    of: 'volume',
    read: ({ attributes }) => times(attributes.volume_level, 100),
    write: (value, state) =>
      supports(state, 4) ? ['media_player.volume_set', { volume_level: value / 100 }] : undefined,
    step: () => 10,
  },
  humidifier: {
    of: 'humidity',
    read: ({ attributes }) => times(attributes.humidity),
    write: (value) => ['humidifier.set_humidity', { humidity: Math.round(value) }],
    step: () => 5,
    range: ({ attributes }) => ({ least: attributes.min_humidity ?? 0, most: attributes.max_humidity ?? 100 }),
  },
  cover: position('cover'),
  valve: position('valve'),
  climate: temperature('climate'),
  water_heater: temperature('water_heater'),
};

export const quantityOf = (domain: string): Quantity | undefined => LEVELS[domain]?.of;

export const levelOf = (domain: string, state: State): number | undefined => LEVELS[domain]?.read(state);

/** "Up" and "down" are worked out here and sent as a level, so that a group and its members move only once. */
export function levelStep(domain: string, state: State, { action, amount }: Order): Step | OutOfRange | undefined {
  const level = LEVELS[domain];
  if (!level) return undefined;
  const { least, most } = level.range?.(state) ?? { least: 0, most: 100 };
  const from = level.read(state) ?? (level.of === 'temperature' ? state.attributes.current_temperature : undefined);
  const moved = from + (amount ?? level.step(state)) * (action === 'up' ? 1 : -1);
  // Dimming a light does not put it out.
  const floor = domain === 'light' && from > 0 ? 1 : least;
  const value = action === 'set' ? amount : Math.min(most, Math.max(floor, moved));
  if (value === undefined || Number.isNaN(value)) return undefined;
  const call = level.write(value, state);
  if (call && (value < least || value > most)) return { least, most };
  const isMoving = (now: State): boolean => now.state === (value > from ? 'opening' : 'closing');
  const isThere = (now: State): boolean =>
    Math.abs((level.read(now) ?? Number.NaN) - value) <= (level.slack?.(now) ?? 1);
  return call && { calls: [call], reached: (now) => isThere(now) || isMoving(now) };
}
