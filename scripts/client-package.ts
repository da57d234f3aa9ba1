import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** The JavaScript of `sayso/client`. The browser's file imports nothing, so a page can load it as it is. */
export async function bundleClient(outdir: string): Promise<void> {
  await build({
    entryPoints: ['packages/client/src/index.ts', 'packages/client/src/index.node.ts'],
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    external: ['ws', 'node:*'],
    logLevel: 'warning',
  });
}

/** Its declarations. They keep their `#protocol/…` imports, which a manifest beside them points at declarations too. */
export function declareClient(outdir: string): void {
  const types = join(outdir, 'types');
  execFileSync('node_modules/.bin/tsc', ['-p', 'packages/client/tsconfig.types.json', '--outDir', types], {
    stdio: ['ignore', 2, 2],
  });
  const manifest = { type: 'module', imports: { '#protocol/*': './protocol/src/*.d.ts' } };
  writeFileSync(join(types, 'package.json'), `${JSON.stringify(manifest)}\n`);
}
