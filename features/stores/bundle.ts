import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import type { BuildFailure, BuildOptions, Loader, Plugin } from 'esbuild';
import { usageError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import type { Files } from './types.ts';

const LOADERS: Record<string, Loader> = { '.ts': 'ts', '.tsx': 'tsx', '.js': 'js', '.jsx': 'jsx', '.json': 'json' };
const ENDINGS = ['', '.ts', '.tsx', '.js', '.jsx', '/index.ts'];
const SHOWN_ERRORS = 5;

interface Bundling extends Pick<BuildOptions, 'jsx' | 'format'> {
  files: Files;
  /** Source text, which stands at the top of the folder. */
  entry: string;
  /** The source of each module that may be imported by a bare name. */
  provided?: Record<string, string>;
  /** The same for files of the `guest` folder, by their names. */
  shipped?: Record<string, string>;
}

/** Every import is settled here, so esbuild never looks at the disk, a tsconfig.json or node_modules. */
function confined({ files, entry, provided = {}, shipped = {} }: Bundling): Plugin {
  const offered = [...Object.keys(provided), ...Object.keys(shipped)].filter((name) => !name.startsWith('#'));
  return {
    name: 'confined',
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ path, importer, namespace, kind }) => {
        if (kind === 'entry-point') return { path, namespace: 'entry' };
        if (namespace === 'sayso') return { path: posix.join(posix.dirname(importer), path), namespace };
        if (Object.hasOwn(provided, path)) return { path, namespace: 'provided' };
        if (Object.hasOwn(shipped, path)) return { path: shipped[path], namespace: 'sayso' };
        const wanted = posix.join(posix.dirname(importer), path);
        const found = [wanted, wanted.replace(/\.jsx?$/, '')]
          .flatMap((start) => ENDINGS.map((ending) => start + ending))
          .find((file) => Object.hasOwn(files, file));
        if (found && path.startsWith('.')) return { path: found, namespace: 'store' };
        const text = `"${path}" cannot be imported. A Store imports only its own files, and ${offered.join(', ')}.`;
        return { errors: [{ text }] };
      });
      build.onLoad({ filter: /^/ }, async ({ path, namespace }) => {
        if (namespace === 'store') return { contents: files[path], loader: LOADERS[posix.extname(path)] ?? 'text' };
        if (namespace !== 'sayso') return { contents: namespace === 'entry' ? entry : provided[path], loader: 'ts' };
        return { contents: await readFile(packagePath('features/stores/guest', path)), loader: 'ts' };
      });
    },
  };
}

/** Makes one script of files in memory, and runs none of them. */
export async function bundle(bundling: Bundling): Promise<{ code: string; map: string }> {
  const { jsx, format = 'iife' } = bundling;
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: ['entry'],
    outfile: 'bundle.js',
    bundle: true,
    write: false,
    format,
    jsx,
    target: 'es2023',
    sourcemap: 'external',
    sourcesContent: false,
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [confined(bundling)],
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    const lines = failure.errors.slice(0, SHOWN_ERRORS).map(({ text, location }) => {
      return location?.file.startsWith('store:') ? `${location.file.slice(6)}:${location.line}: ${text}` : text;
    });
    throw usageError(lines.join('\n'));
  });
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { code: textOf('.js'), map: textOf('.map') };
}
