import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rememberedHome } from '../test/remembered-home.ts';
import { entity, SAMPLE_HOME } from '../test/sample-home.ts';
import { opens } from './opens.ts';

const entities = [
  ...SAMPLE_HOME.entities,
  ...['Main', 'Inner'].map((name) => entity('script', name, undefined, 'off')),
  entity('cover', 'Unknown Motor', undefined, 'closed'),
  entity('switch', 'Garagentor', undefined, 'off'),
  entity('switch', 'Front Door Light', undefined, 'off'),
  entity('scene', 'Opaque'),
  entity('group', 'Loop', undefined, 'off', { entity_id: ['group.loop'] }),
];
const runsOpening = (main: unknown, inner: unknown = []): boolean =>
  opens(
    'script.main',
    { action: 'start' },
    rememberedHome({ entities }, { 'script.main': main, 'script.inner': inner }),
  );
const on = (action: string, id: unknown) => ({ action, target: { entity_id: id } });

const HARMLESS = [
  on('light.turn_on', '{{ anything }}'),
  on('lock.lock', 'lock.smart_lock'),
  on('cover.close_cover', 'cover.garage_door_opener'),
  on('cover.open_cover', ['cover.bedroom_blinds']),
  { service: 'switch.turn_on', entity_id: 'switch.coffee_maker' },
  { delay: 5 },
];
const OPENING = [
  on('lock.unlock', 'lock.smart_lock'),
  on('cover.toggle', ['cover.bedroom_blinds', 'cover.garage_door_opener']),
  on('cover.open_cover', '{{ which }}'),
  on('homeassistant.turn_on', 'switch.gate_buzzer'),
  on('script.turn_on', 'script.main'),
  { action: 'cover.open_cover', target: { area_id: 'garage' } },
  { action: 'scene.apply', data: { entities: { 'lock.smart_lock': 'unlocked' } } },
  { action: '{{ service }}' },
  { action: 'mqtt.publish' },
  { device_id: 'a', domain: 'lock', type: 'unlock' },
  { event: 'let_in' },
  { scene: 'scene.opaque' },
];
const NESTINGS: ((steps: unknown[]) => unknown)[] = [
  (sequence) => ({ choose: [{ conditions: [], sequence }] }),
  (steps) => ({ choose: [], default: steps }),
  (steps) => ({ if: [], else: steps }),
  (sequence) => ({ repeat: { count: 2, sequence } }),
  (parallel) => ({ parallel }),
];

test('a script opens exactly if one of its steps may, however that is nested or called', () => {
  const some = <T>(from: T[], maxLength: number) => fc.array(fc.constantFrom(...from), { maxLength });
  fc.assert(
    fc.property(some(HARMLESS, 4), some(OPENING, 1), some(NESTINGS, 3), (harmless, opening, nestings) => {
      const steps = nestings.reduce<unknown[]>((inner, nest) => [...harmless, nest(inner)], [...harmless, ...opening]);
      expect(runsOpening(steps)).toBe(opening.length > 0);
      expect(runsOpening([{ action: 'script.inner' }], steps)).toBe(opening.length > 0);
    }),
    { seed: 20 },
  );
});

test.each([
  ['cover.unknown_motor', 'open', true],
  ['cover.unknown_motor', 'close', false],
  ['cover.garage_door_opener', 'up', true],
  ['switch.garagentor', 'off', true],
  ['switch.front_door_light', 'on', false],
  ['valve.irrigation_valve', 'open', false],
  ['scene.opaque', 'on', true],
  ['group.loop', 'on', true],
] as const)('%s with "%s" asks: %s', (id, action, asks) => {
  expect(opens(id, { action }, rememberedHome({ entities }))).toBe(asks);
});
