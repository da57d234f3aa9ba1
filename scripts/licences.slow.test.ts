import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createGunzip } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const entries = (path, heading) => [...read(path).matchAll(heading)].map(({ groups }) => groups);
const listed = entries('dist/licenses.txt', /^(?<name>[@a-z]\S*) (?<version>\d\S*) \((?<license>.*)\)$/gm);
const listedForPanel = entries('dist/panel/licenses.txt', /^## (?<name>\S+) - (?<version>\S+) \((?<license>.*)\)$/gm);
const bundled = [...listed, ...listedForPanel];
const namesOf = (packages) => packages.map(({ name }) => name);

it.each(['Microsoft Corporation', 'Silero Team'])('ships the licence text of %s', (holder) => {
  expect(read('dist/licenses.txt')).toMatch(new RegExp(`Copyright .*${holder}\\s+Permission is hereby granted`));
});

it('names in the manual every installed package that has a copyleft licence', () => {
  const installed = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(([, { dev }]) => !dev);
  const names = installed.flatMap(([path, { license }]) =>
    /GPL|MPL|EPL/.test(license) ? path.split('node_modules/').at(-1) : [],
  );
  expect(names).toContain('codec-parser');
  expect(names.filter((name) => !read('docs/reference/licences.md').includes(`\`${name}\``))).toEqual([]);
});

it('names in the manual every bundled package that has a copyleft licence, or none', () => {
  const names = namesOf(bundled.filter(({ license }) => /GPL|MPL|EPL|undefined/.test(license)));
  expect(names.filter((name) => !read('docs/reference/licences.md').includes(`\`${name}\``))).toEqual([]);
});

it('lists every package that has code in the program, a worker or the client', () => {
  // In a bundle that is not minified, esbuild puts the path of each source file above its code. What a library ships
  // in its own `dist` counts as that library.
  const marks = readdirSync(packagePath('dist'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [
      ...read(`dist/${file}`).matchAll(/^\/\/ \S*(?<!dist\/)node_modules\/((?:@[^/]+\/)?[^/]+)\//gm),
    ]);
  const found = [...new Set(marks.map(([, name]) => name))];
  expect(found).toContain('kysely');
  expect(namesOf(listed)).toEqual(expect.arrayContaining(found));
});

it('lists the libraries of the Store kit and of the panel, which are minified', () => {
  for (const list of [listed, listedForPanel])
    expect(namesOf(list)).toEqual(expect.arrayContaining(['react', 'react-dom', 'scheduler']));
});

it('has `npm audit` ask about every bundled package, even when it is told to omit development packages', async () => {
  let asked;
  const registry = createServer(async (request, response) => {
    if (request.url.endsWith('/advisories/bulk')) asked = await json(request.pipe(createGunzip()));
    response.setHeader('content-type', 'application/json').end('{}');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void registry.close());
  await once(registry, 'listening');
  const local = [
    `--registry=http://127.0.0.1:${registry.address().port}`,
    '--noproxy=127.0.0.1',
    `--cache=${tempFolder()}`,
  ];
  await promisify(execFile)('npm', ['audit', '--omit=dev', '--no-update-notifier', ...local], { cwd: packagePath() });
  expect(bundled.filter(({ name, version }) => !asked[name]?.includes(version))).toEqual([]);
});
