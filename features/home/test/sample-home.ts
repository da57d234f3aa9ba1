import type { Fixtures } from '#test/home-assistant';

type Entity = Fixtures['entities'][number];

const slug = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[^\w ]/g, '')
    .toLowerCase()
    .replaceAll(' ', '_');

export function entity(domain: string, name: string, area?: string, state?: string, attributes: object = {}): Entity {
  return { id: `${domain}.${slug(name)}`, name, area, state, attributes: { ...attributes } };
}

export const DIMMABLE = { supported_color_modes: ['brightness'], brightness: 128 };
/** Pause, volume, mute, previous, next, on, off, media, stop, play and search. */
const PLAYER = { supported_features: [1, 4, 8, 16, 32, 128, 256, 512, 4096, 16_384, 4_194_304], volume_level: 0.5 };
const BLIND = { device_class: 'blind', supported_features: [1, 2, 4, 8], current_position: 0 };
const reading = (deviceClass: string, unit: string): object => ({
  device_class: deviceClass,
  unit_of_measurement: unit,
});

/** A home with every kind of device. Its rooms have aliases in the other languages. */
export const SAMPLE_HOME: Fixtures = {
  areas: [
    { id: 'kitchen', name: 'Kitchen', floor: 'Ground', aliases: ['Küche', 'cocina', 'cuisine'] },
    { id: 'living', name: 'Living Room', floor: 'Ground', aliases: ['lounge', 'Wohnzimmer', 'salón'] },
    { id: 'hall', name: 'Entry', floor: 'Ground' },
    { id: 'garage', name: 'Garage', floor: 'Ground' },
    { id: 'one', name: 'Bedroom 1', floor: 'Upstairs', aliases: ['Schlafzimmer', 'dormitorio', 'chambre'] },
    { id: 'two', name: 'Bedroom 2', floor: 'Upstairs' },
    { id: 'yard', name: 'Backyard' },
  ],
  devices: [{ id: 'tablet', name: 'Wall tablet', area: 'kitchen' }],
  entities: [
    entity('light', 'Kitchen Light', 'kitchen', 'on', DIMMABLE),
    entity('light', 'Ceiling', 'living', 'off', { supported_color_modes: ['hs', 'color_temp'] }),
    { ...entity('light', 'Reading Lamp', 'living', 'on', DIMMABLE), aliases: ["Anna's lamp"] },
    entity('light', 'Bedroom 1 Light', 'one', 'off', DIMMABLE),
    entity('light', 'Bedroom 2 Light', 'two', 'off'),
    { ...entity('light', 'Secret Light', 'kitchen', 'on'), exposed: false },
    entity('switch', 'Coffee Maker', 'kitchen', 'off'),
    entity('switch', 'Fridge Plug', 'kitchen', 'on'),
    entity('switch', 'Dishwasher Child Guard', 'kitchen', 'on'),
    entity('switch', 'Gate Buzzer', 'yard', 'off'),
    entity('fan', 'Bedroom Fan', 'one', 'off', { supported_features: [1] }),
    entity('cover', 'Bedroom Blinds', 'one', 'closed', BLIND),
    entity('cover', 'Living Room Curtains', 'living', 'closed', BLIND),
    entity('cover', 'Garage Door Opener', 'garage', 'closed', { device_class: 'garage', supported_features: [1, 2] }),
    entity('valve', 'Irrigation Valve', 'yard', 'closed', { supported_features: [1, 2] }),
    entity('climate', 'Thermostat', 'living', 'heat', {
      supported_features: [1, 128, 256],
      temperature: 20,
      current_temperature: 19,
      hvac_modes: ['off', 'heat'],
    }),
    entity('lock', 'Smart Lock', 'hall', 'locked'),
    entity('lock', 'Rear Door Lock', 'garage', 'unlocked'),
    entity('alarm_control_panel', 'House Alarm', 'hall', 'armed_away', { supported_features: [1, 2] }),
    entity('vacuum', 'Robbie', 'living', 'docked', { supported_features: [4, 8, 16, 4096, 8192] }),
    entity('media_player', 'Kitchen Speaker', 'kitchen', 'playing', { ...PLAYER, library: ['Kind of Blue'] }),
    entity('media_player', 'TV', 'living', 'paused', { ...PLAYER, device_class: 'tv' }),
    entity('binary_sensor', 'Kitchen Window', 'kitchen', 'on', { device_class: 'window' }),
    entity('binary_sensor', 'Bedroom 2 Window', 'two', 'off', { device_class: 'window' }),
    entity('binary_sensor', 'Backyard Motion', 'yard', 'off', { device_class: 'motion' }),
    entity('sensor', 'Kitchen Temperature', 'kitchen', '21.5', reading('temperature', '°C')),
    entity('sensor', 'Smart Lock Battery', 'hall', '12', reading('battery', '%')),
    entity('sensor', 'Fridge Plug Power', 'kitchen', '80', reading('power', 'W')),
    entity('todo', 'Hardware Store', undefined, undefined, { supported_features: [1, 2, 4] }),
  ],
};
