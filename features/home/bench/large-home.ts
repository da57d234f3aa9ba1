import type { Fixtures } from '#test/home-assistant';
import { DIMMABLE, entity } from '../test/sample-home.ts';

const WINGS = ['North', 'South', 'East', 'West', 'Upper', 'Lower', 'Old', 'New', 'Guest', 'Garden'];
const ROOMS = ['Study', 'Kitchen', 'Bedroom', 'Bathroom', 'Hall', 'Library', 'Workshop', 'Nursery', 'Pantry', 'Lounge'];
const sensor = (deviceClass: string, unit: string): object => ({
  device_class: deviceClass,
  unit_of_measurement: unit,
});

/** What each room has: the domain, the name, the state and the attributes. */
const FITTINGS: [string, string, string, object?][] = [
  ...['Ceiling Light', 'Desk Lamp', 'Wall Light', 'Floor Lamp', 'Spots'].map(
    (name): [string, string, string, object] => ['light', name, 'on', DIMMABLE],
  ),
  ['switch', 'Charger', 'off'],
  ['switch', 'Corner Plug', 'on'],
  ['fan', 'Fan', 'off', { supported_features: [1] }],
  ['cover', 'Blinds', 'closed', { device_class: 'blind', supported_features: [1, 2, 4] }],
  ['climate', 'Thermostat', 'heat', { supported_features: [1], temperature: 20, current_temperature: 18 }],
  ['media_player', 'Speaker', 'paused', { supported_features: [1, 4, 16_384] }],
  ['lock', 'Door Lock', 'locked'],
  ['binary_sensor', 'Window', 'off', { device_class: 'window' }],
  ['binary_sensor', 'Motion', 'off', { device_class: 'motion' }],
  ['sensor', 'Temperature', '18', sensor('temperature', '°C')],
  ['sensor', 'Humidity', '45', sensor('humidity', '%')],
  ['sensor', 'Window Battery', '80', sensor('battery', '%')],
  ['sensor', 'Motion Battery', '60', sensor('battery', '%')],
  ['sensor', 'Charger Power', '5', sensor('power', 'W')],
  ['sensor', 'Corner Plug Power', '40', sensor('power', 'W')],
];

/** A home with up to 2,000 entities, twenty to a room. */
export function largeHome(count: number): Fixtures {
  const areas = WINGS.flatMap((floor) =>
    ROOMS.map((room) => ({ id: `${floor} ${room}`, name: `${floor} ${room}`, floor: `${floor} Wing` })),
  );
  const entities = areas.flatMap(({ id }) =>
    FITTINGS.map(([domain, name, state, attributes]) => entity(domain, `${id} ${name}`, id, state, attributes)),
  );
  return { areas, entities: entities.slice(0, count) };
}
