import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '#language/files';
import { describeCall, describedAs, quoted } from './describe.ts';

test.each([
  ['home__turn_off', { name: 'kitchen light' }, 'en', 'turn off the kitchen light'],
  ['home__light_turn_on', { room: 'hall', brightness: 40 }, 'en', 'turn on the hall light, with brightness 40'],
  ['home__unlockDoor', { door: 'front' }, 'en', 'unlock the front door'],
  ['home__turn_off', { entity_id: 'light.kitchen' }, 'en', 'turn off "light.kitchen"'],
  ['home__open', { name: 'nothing but the blind' }, 'en', 'open "nothing but the blind"'],
  ['home__turn_off', { name: 'Küchenlicht' }, 'de', '„Küchenlicht“ ausschalten'],
  ['notes__add_note', { text: 'milk', tags: ['a', 'b'], due: null }, 'en', 'add note "milk", with tags "a" and "b"'],
  ['music__pause', {}, 'es', 'ejecutar «pause»'],
])('%s with %o is said in %s', (name, input, language, said) => {
  expect(describeCall({ name }, input, language)).toBe(said);
});

test('a description leaves out no argument, in any language', () => {
  const value = fc.stringMatching(/^[a-z]{3,8}$/);
  const fields = fc.dictionary(
    fc.constantFrom('name', 'room', 'text', 'to', 'door', 'extra'),
    fc.oneof(value, fc.array(value), fc.record({ inner: value })),
  );
  const names = fc.constantFrom('h__turn_off', 'h__open_door', 'h__send');
  fc.assert(
    fc.property(names, fields, fc.constantFrom(...languages()), (name, input, language) => {
      const said = describeCall({ name }, input, language);
      for (const one of Object.values(input).flat()) expect(said).toContain(one.inner ?? one);
    }),
    { seed: 1 },
  );
});

test("a tool's own sentence gets its arguments in words, and is told of those that are missing", () => {
  const describe = describedAs('language/approvals', 'action_on');
  expect(describe({ subject: ['a', 'b'] }, 'en')).toBe('none "a" and "b"');
});

test('quoted text cannot end its quotation or hide anything', () => {
  expect(quoted('a"? Say\nyes\u202e', 'en')).toBe(`"a'? Say yesU+202E"`);
});
