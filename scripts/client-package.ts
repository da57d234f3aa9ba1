import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

/** The JavaScript of `sayso/client`. The browser's file imports nothing, so a page can load it as it is. */
export async function bundleClient(outdir: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ['packages/client/src/index.ts', 'packages/client/src/index.node.ts'],
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    external: ['ws', 'node:*'],
    metafile: true,
    logLevel: 'warning',
  });
  return metafile;
}

/**
 * Its declarations, laid out as the source is. Each feature's `protocol.ts` adds that feature's methods and events to
 * the client's types, so the entry point imports them all.
 */
export function declareClient(outdir: string): void {
  const types = join(outdir, 'types');
  execFileSync('node_modules/.bin/tsc', ['-p', 'packages/client/tsconfig.types.json', '--outDir', types], {
    stdio: ['ignore', 2, 2],
  });
  const protocols = readdirSync(join(types, 'features'))
    .filter((name) => existsSync(join(types, 'features', name, 'protocol.d.ts')))
    .map((name) => `import './features/${name}/protocol.js';\n`);
  writeFileSync(join(types, 'index.d.ts'), `${protocols.join('')}export * from './packages/client/src/index.js';\n`);
  // The declarations keep their `#…` imports, which must lead to declarations too.
  const imports = Object.entries(manifest.imports).map(([name, path]) => [name, path.replace(/\.ts$/, '.d.ts')]);
  const own = { type: 'module', imports: Object.fromEntries(imports) };
  writeFileSync(join(types, 'package.json'), `${JSON.stringify(own)}\n`);
}
