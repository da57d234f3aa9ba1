import { fold } from '#language/matcher/index';
import { domainOf } from './state.ts';
import { readAs, wordsIn } from './words.ts';

/** The kinds of each domain, and of each of its device classes. A sensor's class is a kind by itself. */
const KINDS: Record<string, string> = {
  light: 'light',
  switch: 'switch',
  input_boolean: 'switch',
  fan: 'fan',
  valve: 'valve',
  lock: 'lock door',
  vacuum: 'vacuum',
  scene: 'scene',
  script: 'script',
  humidifier: 'humidifier',
  climate: 'thermostat',
  alarm_control_panel: 'alarm',
  person: 'person',
  device_tracker: 'person',
  media_player: 'player',
  'media_player.tv': 'tv',
  'cover.garage': 'garage door',
  'cover.gate': 'gate',
  'cover.door': 'door',
  'cover.window': 'window',
  'cover.curtain': 'curtain shading',
  'cover.blind': 'blind shading',
  'cover.shade': 'blind shading',
  'cover.shutter': 'blind shading',
  'cover.awning': 'shading',
  'binary_sensor.garage_door': 'garage door',
  'binary_sensor.occupancy': 'motion occupancy',
  'binary_sensor.presence': 'motion occupancy',
  'binary_sensor.light': 'illuminance',
  'binary_sensor.moisture': 'leak',
};

/** What a word also means where there is nothing of its own kind: "the curtains" may be blinds. */
export const WIDER: Record<string, string> = {
  lamp: 'light',
  curtain: 'shading',
  blind: 'shading',
  heating: 'thermostat',
  cooling: 'thermostat',
  temperature: 'thermostat',
  occupancy: 'motion',
  power: 'energy',
  energy: 'power',
};

/** The kinds that a name can give a device: a switch that is called "Desk Lamp" is a light. */
const BY_NAME: Record<string, string[]> = {
  light: ['lamp'],
  switch: ['light', 'lamp', 'fan', 'tv', 'valve', 'heating', 'cooling', 'humidifier'],
  media_player: ['tv'],
  climate: ['heating', 'cooling'],
  cover: ['blind', 'curtain', 'window', 'door', 'garage', 'gate'],
  binary_sensor: ['window', 'door'],
};

/** A name's noun comes last in English and German, and first in Spanish and French. */
export function kindsNamedBy(name: string): string[] {
  const words = fold(name)
    .split(' ')
    .filter((word) => !/^\d/.test(word) && readAs('generic', word).length === 0);
  const last = readAs<{ kind: string }>('kind', words.at(-1) ?? '').map(({ kind }) => kind);
  return last.length > 0 ? last : readAs('leading_kind', words[0] ?? '');
}

export function kindsOf({
  id,
  names,
  deviceClass,
}: {
  id: string;
  names: string[];
  deviceClass?: string;
}): Set<string> {
  const domain = domainOf(id);
  const ofClass = KINDS[`${domain}.${deviceClass}`] ?? (domain.endsWith('sensor') ? deviceClass : undefined);
  const kinds = new Set([KINDS[domain], ofClass].flatMap((some) => some?.split(' ') ?? []));
  const possible = BY_NAME[domain] ?? [];
  const named = possible.length > 0 ? names.flatMap(kindsNamedBy).filter((kind) => possible.includes(kind)) : [];
  // "Kitchen Window" may be the blind there, and a sensor's other classes are not about openings.
  const isClassed = domain === 'cover' ? ofClass !== undefined : domain === 'binary_sensor' && ofClass !== 'opening';
  for (const kind of named.filter((one) => !isClassed || (kinds.has('shading') && WIDER[one] === 'shading'))) {
    if (kind === 'curtain') kinds.delete('blind');
    kinds.add(kind);
    if (WIDER[kind] === 'light' || WIDER[kind] === 'shading') kinds.add(WIDER[kind]);
  }
  if (domain === 'media_player' && !kinds.has('tv')) kinds.add('speaker');
  const mayWater = domain === 'valve' || domain === 'switch';
  if (mayWater && names.flatMap(wordsIn).some((word) => readAs('watering', word).length > 0)) kinds.add('sprinkler');
  return kinds;
}

/** A talk-only device needs a grant for these, even to ask about them. */
export const isSecuring = ({ kinds }: { kinds: Set<string> }): boolean => kinds.has('lock') || kinds.has('alarm');

export const isSensor = ({ domain }: { domain: string }): boolean => domain.endsWith('sensor');
