import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '#runtime/package-path';

const read = (path) => readFileSync(packagePath(path), 'utf8');

it.each(['Microsoft Corporation', 'Silero Team'])('ships the licence text of %s', (holder) => {
  expect(read('dist/licenses.txt')).toMatch(new RegExp(`Copyright .*${holder}\\s+Permission is hereby granted`));
});

it('names in the manual every installed package that has a copyleft licence', () => {
  const installed = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(([, { dev }]) => !dev);
  const names = installed.flatMap(([path, { license }]) =>
    /GPL|MPL|EPL/.test(license) ? path.split('node_modules/').at(-1) : [],
  );
  expect(names).toContain('codec-parser');
  expect(names.filter((name) => !read('docs/licences.md').includes(`\`${name}\``))).toEqual([]);
});
