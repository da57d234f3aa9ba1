import { expect, test } from 'vitest';
import { languages } from '#language/files';
import { readSentence } from '#language/matcher/index';
import { grammar } from './grammar.ts';
import { sayAsked } from './say.ts';

async function readingsOf(text: string): Promise<string[]> {
  const readings = (await readSentence(text, [{ grammar, section: 'sentences' }])).flat();
  return [...new Set(readings.map(({ name, captures }) => `${name} ${captures.what ?? ''}`.trim()))];
}

test.each(languages())('the %s templates are well formed', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test.each(
  Object.entries({
    last: [
      'Undo',
      'Oops, undo that please',
      'Could you put them back?',
      'Change it back to how it was',
      'Undo what you just did',
      'Rückgängig',
      'Mach das bitte wieder rückgängig',
      'Kannst du das rückgängig machen?',
      'Stell es wieder her',
      'Deshazlo',
      '¿Puedes deshacer el último cambio?',
      'Déjalo como estaba',
      'Annule ça',
      "Remets-le comme avant, s'il te plaît",
      'Reviens en arrière',
      'Remets comme avant',
    ],
    earlier: [
      'Undo again',
      'And undo the one before that',
      'Mach auch das davor rückgängig',
      'Deshaz también lo anterior',
      "Annule aussi celle d'avant",
    ],
    few: [
      'Undo the last two things',
      'Revert my last 3 changes',
      'Mach die letzten zwei Änderungen rückgängig',
      'Deshaz los dos últimos cambios',
      'Annule les trois dernières actions',
    ],
    retract: ['Scratch that', 'Streich das', 'Retiro lo dicho', "Je retire ce que j'ai dit"],
    redo: ['Redo that', 'Undo the undo', 'Mach das Rückgängigmachen rückgängig', 'Rehazlo', 'Rétablis ça'],
  }).flatMap(([name, texts]) => texts.map((text) => [text, name])),
)('"%s" means %s and nothing else', async (text, name) => {
  expect(await readingsOf(text)).toEqual([name]);
});

test.each([
  ['Undo clearing the shopping list', 'named clearing the shopping list'],
  ['Mach das Leeren der Einkaufsliste rückgängig', 'named das Leeren der Einkaufsliste'],
  ['Deshaz lo de la leche', 'named la leche'],
  ['Annule la suppression du rappel', 'named rappel'],
  ['Bring my camping list back', 'restore camping list'],
])('"%s" names a change', async (text, reading) => {
  expect(await readingsOf(text)).toContain(reading);
});

test.each([
  "Don't undo that",
  'How do I undo a commit?',
  'Undo that if it was the pasta timer',
  'Put it back on the shelf',
  'Mach das nicht rückgängig',
  'No lo deshagas',
  'Annule le minuteur',
])('"%s" is no undo', async (text) => {
  expect(await readingsOf(text)).toEqual([]);
});

test.each(languages())('a question in %s tells each kind of undo apart', (language) => {
  const inputs = [{}, { step: 'earlier' }, { step: 'redo' }, { count: 2 }, { id: 'an id' }, { what: 'the milk' }];
  const asked = inputs.map((input) => sayAsked(input, language));
  expect(new Set(asked).size).toBe(inputs.length);
  expect(asked.at(-1)).toContain('the milk');
});
