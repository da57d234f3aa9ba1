import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';

test('settings that are set at the same moment are all kept', async () => {
  const home = testHome();
  const values = {
    place: 'Bern',
    units: 'imperial',
    wakeWord: 'hey you',
    language: 'fr',
    braveKey: 'b',
    googleKey: 'g',
  };
  const runs = await Promise.all(Object.entries(values).map((pair) => home.run(['config', 'set', ...pair])));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0, 0]);
  const read = (file) => JSON.parse(readFileSync(join(home.dir, file), 'utf8'));
  expect({ ...read('settings.json'), ...read('secrets.json') }).toEqual(values);
});

test('a change keeps the comments and spellings of settings.json, and the link that it is', async () => {
  const [home, real] = [testHome(), join(tempFolder(), 'mine.json')];
  writeFileSync(real, '{\n  // Where I live\n  "Place": "Bern",\n  "units": "metric",\n}\n');
  mkdirSync(home.dir, { recursive: true, mode: 0o700 });
  symlinkSync(real, join(home.dir, 'settings.json'));
  await home.run(['config', 'set', 'place', 'Basel']);
  await home.run(['config', 'unset', 'units']);
  expect(readFileSync(real, 'utf8')).toBe('{\n  // Where I live\n  "Place": "Basel",\n}\n');
  expect(lstatSync(join(home.dir, 'settings.json')).isSymbolicLink()).toBe(true);
});
