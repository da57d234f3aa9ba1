import { readdirSync, readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, onTestFinished, test } from 'vitest';
import { panelStrings } from '#test/panel-strings';
import { compileMessage, formatMs, linkTo, rich, t, wording } from '#ui/index.ts';

const FOLDERS = panelStrings();
const FILES = readdirSync('apps/panel/language');
const read = (folder, file) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'));

/** The names of a message's values and tags. Literal text is of type 0. */
function placeholders(message) {
  const namesIn = (parts) =>
    parts.flatMap(({ type, value, children = [], options = {} }) => [
      ...(type !== 0 && value ? [value] : []),
      ...namesIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
    ]);
  return [...new Set(namesIn(compileMessage(message).getAst()))].sort();
}

test.each(FILES)('%s has just the strings that the code uses, with their placeholders, and features agree', (file) => {
  const seen = new Map();
  for (const [folder, strings] of FOLDERS) {
    const translations = read(folder, file);
    expect(Object.keys(translations).sort(), folder).toEqual(strings.toSorted());
    for (const [english, translation] of Object.entries(translations)) {
      expect(translation.trim(), english).not.toBe('');
      expect(placeholders(translation), english).toEqual(placeholders(english));
      expect(translation, `${folder}: ${english}`).toBe(seen.get(english) ?? translation);
      seen.set(english, translation);
    }
  }
});

test("plurals and numbers follow the language, and users' text stays text", () => {
  const before = wording.get();
  onTestFinished(() => wording.set(before));
  const english = '{count, plural, one {# file} other {# files}} in <a>{name}</a>';
  const translations = new Map([[english, "{count, plural, one {# fichier} other {# fichiers}} d'<a>{name}</a>"]]);
  const shown = (count) =>
    renderToStaticMarkup(createElement('p', null, rich(english, { count, name: '<a>{count}</a>', a: linkTo('#/') })));
  expect(shown(0)).toBe('<p>0 files in <a href="#/">&lt;a&gt;{count}&lt;/a&gt;</a></p>');
  wording.set({ locale: 'fr', translations });
  expect(shown(0)).toBe('<p>0 fichier d&#x27;<a href="#/">&lt;a&gt;{count}&lt;/a&gt;</a></p>');
  expect([formatMs(1500), t('tokens|In'), t('Delete {name}', { name: "a|'{b}'" })]).toEqual([
    '1,5 s',
    'In',
    "Delete a|'{b}'",
  ]);
});
