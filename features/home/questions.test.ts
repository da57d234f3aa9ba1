import { expect, test } from 'vitest';
import { answer, type Question } from './questions.ts';
import { rememberedHome } from './test/remembered-home.ts';
import { entity } from './test/sample-home.ts';

const sensor = (name: string, state: string, unit: string) =>
  entity('sensor', name, undefined, state, { unit_of_measurement: unit });
const window = (name: string, state: string) =>
  entity('binary_sensor', name, 'hall', state, { device_class: 'window' });

test.each<[Question, ReturnType<typeof entity>[], string]>([
  [{ form: 'least' }, [sensor('A', '9', '%'), sensor('B', '80', '%'), sensor('C', 'unknown', '%')], 'A is 9%.'],
  [{ form: 'most' }, [sensor('A', '900', 'W'), sensor('B', '2', 'kW')], 'A is 900 W. B is 2 kW.'],
  [{ form: 'where' }, [window('A', 'on'), sensor('B', '1', '')], 'A is in Hall. B has no area in Home Assistant.'],
  [
    { is: 'open', form: 'any' },
    [window('A', 'off'), window('B', 'off'), window('C', 'unavailable')],
    'A and B are closed. C is unavailable.',
  ],
  [
    { is: 'open', form: 'count' },
    [window('A', 'on'), window('B', 'off'), window('C', 'unavailable')],
    '1 of 2 is open. A is open. C is unavailable.',
  ],
])('%j claims no more than is known', (question, entities, reply) => {
  const home = rememberedHome({ areas: [{ id: 'hall', name: 'Hall' }], entities });
  expect(answer(home.layout.devices, question, home, 'en').say).toBe(reply);
});
