import { mkdirSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { featurePaths, packagePath } from '#runtime/package-path';
import type { Figure, Suite } from './figure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string' },
    clones: { type: 'string' },
    json: { type: 'boolean' },
    limit: { type: 'string' },
  },
});
const suiteUrls = Object.fromEntries(
  [packagePath('bench/suites'), ...featurePaths('bench/suites')].flatMap((folder) =>
    readdirSync(folder).map((file) => [basename(file, '.ts'), pathToFileURL(join(folder, file)).href]),
  ),
);
const suites = Object.keys(suiteUrls).sort();
if (!values.data || positionals.some((name) => !suites.includes(name))) {
  console.error(
    `Usage: npm run bench -- [NAME...] --data DIR [--clones DIR] [--json] [--limit N]\nNames: ${suites.join(', ')}`,
  );
  process.exit(2);
}

const rounded = (value: number): number => Number(value.toPrecision(4));

function report({ name, unit, ours: exact, peer: peerExact = null, peerName = null }: Figure): void {
  const [ours, peer] = [rounded(exact), peerExact === null ? null : rounded(peerExact)];
  const beside =
    peer === null ? '' : `   ${peerName}: ${peer} ${unit}${peer ? `   ratio ${rounded(ours / peer)}` : ''}`;
  console.log(values.json ? JSON.stringify({ name, unit, ours, peer, peerName }) : `${name}: ${ours} ${unit}${beside}`);
}

const cacheDir = join(envPaths('sayso', { suffix: '' }).cache, 'bench');
mkdirSync(cacheDir, { recursive: true });
for (const name of positionals.length > 0 ? positionals : suites) {
  const suite: Suite = (await import(suiteUrls[name] as string)).default;
  await suite({
    data: resolve(process.env.INIT_CWD ?? '.', values.data),
    clones: values.clones && resolve(process.env.INIT_CWD ?? '.', values.clones),
    cacheDir,
    limit: values.limit ? Number(values.limit) : undefined,
    report,
    log: (line) => console.error(`${name}: ${line}`),
  });
}
