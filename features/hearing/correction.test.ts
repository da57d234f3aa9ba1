import { expect, test } from 'vitest';
import { correctedName } from './correction.ts';

test.each([
  ['Remind me to call Shivon', 'No, I said Siobhan', false, 'Siobhan'],
  ['Remind me to call Shivon', 'No, I said S-I-O-B-H-A-N.', false, 'Siobhan'],
  ['Add keen wah to the list', 'no, I meant quinwa', false, 'quinwa'],
  ['Add cough here to the list', 'Add Koffeer to the list', true, 'Koffeer'],
  ['Ruf Jonas an', 'Nein, ich meinte Yunus', false, 'Yunus'],
  ['Add cough here to the list', 'Add Koffeer to the list', false, undefined],
  ['Add milk to the list', 'No, I meant oranges', false, undefined],
  ['Set a timer for fifty minutes', 'No, I said fifteen', false, undefined],
  ['Add milk to the list', 'Add bread to the list', true, undefined],
  ['Remind me to call Shivon', 'Who is Siobhan?', true, undefined],
])('after "%s", "%s"', (heard, said, isTyped, name) => {
  expect(correctedName(heard, said, { isTyped, language: 'en' })?.name).toBe(name);
});
