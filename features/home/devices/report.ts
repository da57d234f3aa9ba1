import { formatList, formatNumber } from '#language/formats';
import { levelOf } from '../orders/levels.ts';
import { say } from '../replies.ts';
import type { Device } from './layout.ts';
import type { State } from './state.ts';

const MAX_NAMES = 6;
const MAX_SENTENCES = 6;
const LOW_BATTERY = 20;

/** The words for on and off, by a binary sensor's class. */
const SENSED: [RegExp, string, string][] = [
  [/^(door|garage_door|window|opening)$/, 'open', 'closed'],
  [/^lock$/, 'unlocked', 'locked'],
  [/^battery$/, 'low', 'normal'],
  [
    /^(motion|occupancy|presence|sound|smoke|gas|carbon_monoxide|moisture|tamper|vibration|problem)$/,
    'detected',
    'clear',
  ],
];

/** A state as one of the words that the reply `state` knows, or else as it is. */
export function wordFor({ domain, deviceClass = '' }: Device, { state }: State): string {
  if (state.startsWith('armed_')) return 'armed';
  const [, on, off] = (domain === 'binary_sensor' && SENSED.find(([classes]) => classes.test(deviceClass))) || [];
  return (state === 'on' ? on : state === 'off' ? off : undefined) ?? state;
}

export const isNumeric = ({ state }: State): boolean => state.trim() !== '' && Number.isFinite(Number(state));

/** For each thing that can be asked: the words that make it true, and those that make it false. */
const ASKABLE: Record<string, [string, string]> = {
  on: [
    'on playing paused idle buffering heat cool heat_cool auto dry fan_only cleaning open opening armed detected',
    'off standby docked returning closed closing disarmed clear',
  ],
  running: [
    'on run running washing playing heat cool heat_cool auto cleaning open',
    'off standby paused idle stopped finished docked returning closed',
  ],
  heat: ['heat', 'off cool dry fan_only'],
  cool: ['cool', 'off heat dry fan_only'],
  open: ['open opening closing unlocked', 'closed locked'],
  locked: ['locked', 'unlocked unlocking locking open jammed'],
  playing: ['playing', 'paused idle off on standby'],
  paused: ['paused', 'playing idle off on standby cleaning docked'],
  docked: ['docked', 'cleaning returning paused idle'],
  armed: ['armed', 'disarmed arming'],
  detected: ['detected', 'clear'],
  low: ['low', 'normal'],
  home: ['home', 'not_home'],
};
const OPPOSITES: Record<string, string> = { off: 'on', closed: 'open', unlocked: 'locked', disarmed: 'armed' };

/** Whether a device is as asked. Undefined if that cannot be said of it, or is not known. */
export function holds(asked: string, device: Device, state: State): boolean | undefined {
  const opposite = OPPOSITES[asked];
  if (opposite) {
    const isOpposite = holds(opposite, device, state);
    return isOpposite === undefined ? undefined : !isOpposite;
  }
  if (asked === 'unavailable') return state.state === asked;
  if (asked === 'muted') return state.attributes.is_volume_muted;
  if (asked === 'low' && device.deviceClass === 'battery' && isNumeric(state))
    return Number(state.state) <= LOW_BATTERY;
  const word = wordFor(device, state);
  const isOpening = device.domain !== 'valve' && ['open', 'opening', 'closed', 'closing'].includes(word);
  if ((asked === 'on' || asked === 'running') && isOpening) return undefined;
  if (asked === 'on' && device.domain === 'vacuum') return word === 'cleaning';
  const [yes, no] = (ASKABLE[asked] ?? []).map((words) => words.split(' ').includes(word));
  return yes || (no ? false : undefined);
}

function measured(language: string, value: number, unit = ''): string {
  const amount = formatNumber(language, value, {
    maximumFractionDigits: Math.abs(value) < 1 ? 3 : 1,
    useGrouping: Math.abs(value) >= 10_000,
  });
  return /^[%°]/.test(unit) ? amount + unit : `${amount} ${unit}`.trim();
}

/** The phrases that follow "is": "on" and "at 40%". */
function phrasesFor(device: Device, state: State, language: string): string[] {
  const { domain } = device;
  const { attributes } = state;
  if (isNumeric(state)) return [measured(language, Number(state.state), attributes.unit_of_measurement)];
  const word = wordFor(device, state);
  const phrases = [say(language, 'state', { word, raw: word.replaceAll('_', ' ') })];
  const add = (key: string, value: unknown, unit: string): unknown =>
    typeof value === 'number' && phrases.push(say(language, key, { amount: measured(language, value, unit) }));
  const level = levelOf(domain, state);
  if (domain === 'climate' || domain === 'water_heater' || domain === 'weather') {
    const unit = attributes.temperature_unit ?? '°';
    add('reads', domain === 'weather' ? attributes.temperature : attributes.current_temperature, unit);
    add('set_to', level, unit);
  } else if (domain === 'media_player') {
    if (attributes.is_volume_muted) phrases.push(say(language, 'state', { word: 'muted', raw: 'muted' }));
    else if (word !== 'off') add('at_volume', level, '%');
  } else if (level && (level < 100 || domain === 'light') && !word.endsWith('ing')) add('at_level', level, '%');
  return phrases;
}

export const describeState = (device: Device, state: State, language: string): string =>
  phrasesFor(device, state, language).join(', ');

/** Names, each with its area if another has the same one. */
export const labelsOf = (devices: Device[]): string[] =>
  devices.map((device) => {
    const isShared = devices.some((other) => other.name === device.name && other.area !== device.area);
    return isShared && device.area ? `${device.name} (${device.area.name})` : device.name;
  });

export function nameAll(devices: Device[], language: string): string {
  const shown = devices.length > MAX_NAMES + 1 ? devices.slice(0, MAX_NAMES) : devices;
  const more = devices.length > shown.length ? [say(language, 'more', { count: devices.length - shown.length })] : [];
  return formatList(language, [...labelsOf(shown), ...more]);
}

/** A sentence for each state that some of the devices are in. */
export function report(devices: Device[], stateNow: (id: string) => State, language: string): string {
  const byState = new Map<string, Device[]>();
  for (const device of devices) {
    const state = describeState(device, stateNow(device.id), language);
    if (!byState.get(state)?.push(device)) byState.set(state, [device]);
  }
  const groups = [...byState];
  const left = groups.slice(MAX_SENTENCES).flatMap(([, some]) => some).length;
  const sentences = groups
    .slice(0, MAX_SENTENCES)
    .map(([state, some]) => say(language, 'is', { names: nameAll(some, language), count: some.length, state }));
  return [...sentences, ...(left > 0 ? [say(language, 'others', { count: left })] : [])].join(' ');
}
