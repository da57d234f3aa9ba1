import { expect, test } from 'vitest';
import { chooseFolder } from './choose-folder.ts';

const folders = ['thesis', 'thesis-notes', 'My_Site', 'test'].map((name) => ({
  id: name,
  name,
  path: `/home/ann/${name}`,
  validator: null,
}));
const chosen = (request, more) => {
  const { folder, question } = chooseFolder({ request, folders, language: 'en', ...more });
  return question ?? folder?.name;
};

test.each([
  ['fix the failing test in my thesis folder', 'thesis'],
  ['tidy up the Thesis notes', 'thesis-notes'],
  ['add a footer to my site', 'My_Site'],
  ['correct /home/ann/thesis/intro.tex.', 'thesis'],
  ['write a script that renames my photos by date', undefined],
  ['write a script that empties the old files in my downloads folder', undefined],
  ['work out the millionth prime', undefined],
  ['compare thesis with my site', 'Which folder, thesis or My_Site?'],
  ['fix the readme', 'Which folder, thesis, thesis-notes, My_Site or test?'],
])('%s', (request, expected) => expect(chosen(request)).toBe(expected));

test('a follow-up stays in its folder, and a fresh start leaves it', () => {
  const last = { folder: folders[0] };
  expect(chosen('now add a dry-run flag', { last })).toBe('thesis');
  expect(chosen('now add a test for it', { last })).toBe('thesis');
  expect(chosen('rename the files in the src folder', { last })).toBe('thesis');
  expect(chosen('write a script that renames my photos', { last })).toBeUndefined();
  expect(chosen('fix it', { last: {} })).toBeUndefined();
});

test('a folder that is not registered is never swapped for another', () => {
  expect(chosen('fix the bug in my taxes folder', { last: { folder: folders[0] } })).toContain(
    'no folder called taxes',
  );
  expect(chosen('fix the bug in my tax return folder', { last: { folder: folders[0] } })).toContain(
    'called tax return',
  );
});

test.each([
  ['de', 'füge einen Test im Ordner thesis hinzu', 'thesis'],
  ['de', 'korrigiere die Tippfehler in meinem Ordner Steuern', 'Ich habe keinen Ordner namens Steuern.'],
  ['es', 'añade un test en la carpeta thesis', 'thesis'],
  ['es', 'revisa mi último commit', '¿Qué carpeta'],
  ['fr', 'corrige les fautes dans mon dossier impôts', "Je n'ai pas de dossier nommé impôts."],
])('in %s, %s', (language, request, expected) => expect(chosen(request, { language })).toContain(expected));
