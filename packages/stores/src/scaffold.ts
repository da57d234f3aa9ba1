import { packagePath } from '#runtime/package-path';
import { readSource } from './source.ts';
import type { Files } from './types.ts';

/** A small working Store, whose phrases use the words of this name. */
export async function scaffold(name: string): Promise<Files> {
  const words =
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(' ')
      .slice(0, 100) ?? 'store';
  const { files } = await readSource(packagePath('examples/new-store'));
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll('{{words}}', words)]));
}

/** Lets an editor find the types. Building never reads it. */
export function editorSettings(): Files {
  const guest = (file: string): string[] => [packagePath('packages/stores/src/guest', file)];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2023',
    module: 'preserve',
    jsx: 'react-jsx',
    allowImportingTsExtensions: true,
    paths: {
      'sayso/store': guest('store.ts'),
      'sayso/test': guest('testing.ts'),
      'sayso/panel': [packagePath('apps/panel/src/stores/kit/index.ts')],
      react: [packagePath('node_modules/@types/react')],
      'react/*': [packagePath('node_modules/@types/react/*')],
    },
  };
  return { 'tsconfig.json': `${JSON.stringify({ compilerOptions }, null, 2)}\n` };
}
