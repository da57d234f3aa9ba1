import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { packNgrams } from './pack-ngrams.ts';
import { LLAMA_ENTRY_POINT, shipLlama } from './ship-llama.ts';

/**
 * A library that is plain JavaScript is a development dependency, and is bundled: it then loads sooner, and only the part
 * in use is installed. These two are installed as well, for `sayso/client`.
 */
const ALSO_BUNDLED = ['ws', 'zod'];
/** Those that are CommonJS need a `require` for Node's own modules. */
const REQUIRE = "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);";

/** Every `NAME.worker.ts` becomes `dist/NAME.worker.js`, where `startWorker` looks for it. */
function entryPoints(): Record<string, string> {
  const workers = ['apps', 'features', 'packages']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => join(root, file)))
    .filter((file) => file.endsWith('.worker.ts'));
  return { cli: 'apps/cli/src/main.ts', ...Object.fromEntries(workers.map((file) => [basename(file, '.ts'), file])) };
}

export async function bundleProgram(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: { ...entryPoints(), ...LLAMA_ENTRY_POINT },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).filter(
      (name) => !ALSO_BUNDLED.includes(name),
    ),
    plugins: [packNgrams, shipLlama],
    // Its default file is UMD, whose imports a bundler cannot follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    banner: { js: REQUIRE },
    metafile: true,
    logLevel: 'warning',
  });
  return metafile;
}
