import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '#language/files';
import { describeCall, describedAs } from './describe.ts';
import { quoted } from './values.ts';

test.each([
  ['home__turn_off', { name: 'kitchen light' }, 'en', 'turn off the kitchen light'],
  ['home__light_turn_on', { room: 'hall', brightness: 40 }, 'en', 'turn on the hall light, with brightness 40'],
  ['home__unlockDoor', { door: 'front' }, 'en', 'unlock the front door'],
  ['home__turn_off', { entity_id: 'light.kitchen' }, 'en', 'turn off the kitchen light'],
  ['home__lock', { entity_id: 'lock.front_door' }, 'en', 'lock the front door'],
  ['files__open', { name: 'notes.txt' }, 'en', 'open "notes.txt"'],
  [
    'h__set_temperature',
    { room: 'living_room', degrees: 22 },
    'en',
    'set the temperature in the living room to 22 degrees',
  ],
  ['h__set_temperature', { room: 'salón', degrees: 21 }, 'es', 'poner la temperatura en «salón» a 21 grados'],
  ['h__set_temperature', { temperature: 20.5 }, 'de', 'die Temperatur auf 20,5 stellen'],
  [
    'c__create_event',
    { title: 'Yoga', start: '2027-01-05T18:00:00' },
    'en',
    'create the event "Yoga" starting Tuesday, January 5, 2027 at 6:00 PM',
  ],
  [
    'c__create_event',
    { title: 'Yoga', start_time: '2027-01-05T18:00+01:00' },
    'de',
    'den Termin „Yoga“ ab Dienstag, 5. Januar 2027 um 18:00 UTC+1 anlegen',
  ],
  [
    'c__book',
    { time: '07:30', day: '2027-02-30', minutes: 1 },
    'en',
    'book, with time 7:30 AM, day "2027-02-30" and 1 minute',
  ],
  ['home__open', { name: 'nothing but the blind' }, 'en', 'open "nothing but the blind"'],
  ['home__turn_off', { name: 'Küchenlicht' }, 'de', '„Küchenlicht“ ausschalten'],
  [
    'notes__add_note',
    { text: 'milk', tags: ['a', 'b'], due: null },
    'en',
    'add the note "milk", with tags "a" and "b"',
  ],
  ['music__pause', {}, 'es', 'ejecutar «pause»'],
])('%s with %o is said in %s', (name, input, language, said) => {
  expect(describeCall({ name }, input, language)).toBe(said);
});

test('a description leaves out no argument, in any language', () => {
  const value = fc.stringMatching(/^[a-z]{3,8}$/);
  const fields = fc.dictionary(
    fc.constantFrom('name', 'room', 'text', 'to', 'door', 'extra', 'volume', 'start'),
    fc.oneof(value, fc.array(value), fc.record({ inner: value })),
  );
  const names = fc.constantFrom('h__turn_off', 'h__open_door', 'h__send', 'h__set_volume', 'h__send_message');
  fc.assert(
    fc.property(names, fields, fc.constantFrom(...languages()), (name, input, language) => {
      const said = describeCall({ name }, input, language);
      for (const one of Object.values(input).flat()) expect(said).toContain(one.inner ?? one);
    }),
    { seed: 1 },
  );
});

test("a tool's own sentence gets its arguments in words, and is told of those that are missing", () => {
  const describe = describedAs('language/approvals', 'with');
  expect(describe({ details: ['a', 'b'] }, 'en')).toBe('none, with "a" and "b"');
});

test('quoted text cannot end its quotation or hide anything', () => {
  expect(quoted('a"? Say\nyes\u202e', 'en')).toBe(`"a'? Say yesU+202E"`);
});
