import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overridesFrom, readSettings, saveSettings, showSettings } from '#server/installation';
import { tempFolder } from '#test/folders';

const none = overridesFrom({});

function homeWith(text) {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.json'), text);
  return home;
}

test('a flag wins over the environment, and the environment over the file', () => {
  const home = homeWith('{"language": "fr"}');
  const language = (env, flags) => readSettings(home, overridesFrom(env, flags)).language;
  expect(language({ SAYSO_LANGUAGE: 'de' }, { language: 'es' })).toBe('es');
  expect([language({ SAYSO_LANGUAGE: 'de' }), language({ SAYSO_LANGUAGE: '' })]).toEqual(['de', 'fr']);
});

test('a file with a byte-order mark, CRLF and other spellings reads as a clean one', () => {
  const home = homeWith('\ufeff{\r\n "Deadline_Seconds": "30",\r\n "API": "Chat",\r\n "model": null\r\n}\r\n\r\n');
  expect(readSettings(home, none)).toMatchObject({ deadlineSeconds: 30, api: 'chat', model: undefined });
});

test.each([
  ['{}', { SAYSO_THREADS: 'many' }, /"many" of SAYSO_THREADS/],
  ['{"timeZone": "Mars/Base"}', {}, /"timeZone" in .*settings.json/],
  ['{"modle": "x"}', {}, /no setting "modle"/],
  ['{\n"model": "x"\n"language": "en"}', {}, /not valid JSON at line 3: comma expected/],
  ['{}', { SAYSO_DATABASE_URL: 'mysql://me:secret@host' }, /^The value of SAYSO_DATABASE_URL/],
])('an invalid value names itself: %s %o', (text, env, message) => {
  expect(() => readSettings(homeWith(text), overridesFrom(env))).toThrow(message);
});

test('a key is stored apart, privately, and is never shown', () => {
  const home = tempFolder();
  saveSettings(home, none, { model: 'm', apiKey: 'sk-secret' });
  expect(statSync(join(home, 'secrets.json')).mode & 0o777).toBe(0o600);
  expect(readFileSync(join(home, 'settings.json'), 'utf8') + JSON.stringify(showSettings(home, none))).not.toContain(
    'sk-secret',
  );
});

test('a stored key goes only to the server that it was stored for', () => {
  const home = tempFolder();
  saveSettings(home, none, { apiKey: 'sk-secret' });
  expect(readSettings(home, none).apiKey).toBe('sk-secret');
  expect(readSettings(home, overridesFrom({ OPENAI_BASE_URL: 'http://127.0.0.1:1/v1' })).apiKey).toBeUndefined();
  saveSettings(home, none, { baseUrl: 'http://127.0.0.1:1/v1' });
  expect(readSettings(home, none).apiKey).toBeUndefined();
});

test('an invalid stored value can be put right', () => {
  const home = homeWith('{"threads": "many"}');
  saveSettings(home, none, { threads: '2' });
  expect(readSettings(home, none).threads).toBe(2);
});

test.each([
  [{ language: 'xx' }, /not a language/],
  [{ wakeWord: '!!!' }, /at least one letter/],
  ...['a', 'X.', 'the', 'und', 'okay', 'stop'].map((wakeWord) => [{ wakeWord }, /Everyday talk would wake/]),
  ...['999, 999', '91, 0', '0,-180.5'].map((place) => [{ place }, /no place at/]),
  [{ whisperModel: 'huge' }, /not a Whisper model/],
  [{ whisperModel: '/no/such/folder' }, /no \/no\/such\/folder/],
  [{ voice: 'Alice' }, /not a voice/],
  [{ voices: 'de=de_DE-thorsten-high, fr=Marie' }, /"Marie" is not a voice/],
  [{ deadlineSeconds: '0' }, /expected a whole number from 1 to 86,400\.$/],
  [{ deadlineSeconds: 'soon' }, /expected a whole number from 1 to 86,400\.$/],
  [{ wakeWord: 'a'.repeat(61) }, /expected at most 60 characters\.$/],
])('%o could never work, and is not saved', (changes, message) => {
  const home = homeWith('{}');
  expect(() => saveSettings(home, none, changes)).toThrow(message);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{}');
});

test.each(['500000', '500.000', '500,000', '500 000'])('a whole number may be written as %s', (written) => {
  expect(readSettings(homeWith('{}'), overridesFrom({ SAYSO_DAILY_TOKENS: written })).dailyTokens).toBe(500_000);
});

test("a speech server's voice may have any name, and a value that an older release stored blocks nothing", () => {
  const home = homeWith('{"wakeWord": "!!!"}');
  saveSettings(home, none, { speechUrl: 'http://127.0.0.1:1/v1', voice: 'Alice' });
  expect(readSettings(home, none)).toMatchObject({ voice: 'Alice', wakeWord: '!!!' });
});
