import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Parts that the build copies from npm packages which hold no licence text. All are under the MIT licence. */
const COPIED = {
  'ONNX Runtime, in dist/onnxruntime': 'Copyright (c) 2018 - present Microsoft Corporation',
  'Silero VAD v6, in dist/silero-vad.onnx': 'Copyright (c) 2020-present Silero Team',
  'Trousse, within feedsmith': 'Copyright (c) Maciej Lamberski',
};

/** The installed package that holds a file. A library may ship code of others in a `node_modules` folder of its own, with no manifest. */
function packageOf(path: string): string[] {
  const [folder, outer = ''] = /^(.*)node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [];
  if (!folder) return [];
  return existsSync(join(folder, 'package.json')) ? [folder] : packageOf(outer);
}

/** The licence of everything in these bundles and beside them that is not Sayso's own. Vite lists the panel's itself. */
export function licences(bundles: Metafile[]): string {
  const mit = readFileSync('LICENSE', 'utf8');
  const copied = Object.entries(COPIED).map(
    ([part, holder]) => `${part} (MIT)\n\n${mit.replace(/^Copyright .*/m, holder)}`,
  );
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = inputs.flatMap(packageOf);
  const bundled = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
      '\n\n',
    );
  });
  return [...copied, ...bundled].join('\n\n');
}
