import { expect, test } from 'vitest';
import { languages } from '#language/files';
import { readAnswer } from './read-answer.ts';
import { grammar, words } from './wording.ts';

function read(text, status) {
  const at = new Date().toISOString();
  const history = [{ seq: 1, at, reply: '', receipts: [{ id: 'r', status, at }] }];
  return readAnswer({ text, spoken: false, at: new Date() }, history)?.answer;
}

test.each(languages())('the rules of %s are sound', (language) => {
  expect(() => [words, grammar].map((one) => one.check(language))).not.toThrow();
});

test.each([
  ['yes', ['Yes, please.', 'okay, go ahead', 'Ja, bitte', 'klar', 'Sí, por favor', 'vale', "Oui, d'accord", 'vas-y']],
  ['no', ["No, don't.", 'cancel that', 'Nein danke', 'lieber nicht', 'no lo hagas', 'Non merci', 'laisse tomber']],
  ['always', ['always allow', 'yes, always', 'Ja, immer', 'permitir siempre', 'toujours autoriser']],
  ['amend', ['yes, but tomorrow', 'Ja, aber erst morgen', 'sí, pero mañana', 'oui mais demain']],
  [
    undefined,
    ['yes?', '¿sí?', 'yes no', 'not yes', 'thanks', 'can you confirm', 'vielleicht', 'si llueve', 'ja nicht', ''],
  ],
])('an approval is answered with %s', (answer, texts) => {
  expect(texts.filter((text) => read(text, 'awaiting-approval') !== answer)).toEqual([]);
});

test.each([
  ['happened', ['it happened', 'Ja, es hat geklappt', 'sí, ha funcionado', 'ça a marché']],
  ['did-not-happen', ["No, it didn't.", 'hat nicht geklappt', 'no ha funcionado', "non, ça n'a pas marché"]],
  ['try-again', ['try again', 'versuch es nochmal', 'inténtalo otra vez', 'réessaie']],
  [undefined, ['yes', 'nein', 'it happened?']],
])('an uncertain call is settled with %s', (answer, texts) => {
  expect(texts.filter((text) => read(text, 'uncertain') !== answer)).toEqual([]);
});
