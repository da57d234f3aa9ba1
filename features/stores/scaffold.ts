import { wordsWithMarks } from '#language/words';
import { packagePath } from '#runtime/package-path';
import { readSource } from './source.ts';
import type { Files } from './types.ts';

const MAX_CHARACTERS = 50;

/** A small working Store, whose phrases use the words of this name. */
export async function scaffold(name: string): Promise<Files> {
  const words = (wordsWithMarks(name).join(' ') || 'store').slice(0, MAX_CHARACTERS).toWellFormed().trim();
  const title = words.replace(/^./u, (first) => first.toUpperCase());
  const fill = (text: string): string => text.replaceAll('{{words}}', words).replace('{{title}}', title);
  const { files } = await readSource(packagePath('examples/new-store'));
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, fill(text)]));
}

/** Lets an editor find the types. Building never reads it. */
export function editorSettings(): Files {
  const guest = (file: string): string[] => [packagePath('features/stores/guest', file)];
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
      'sayso/panel': [packagePath('features/stores/kit/index.ts')],
      react: [packagePath('node_modules/@types/react')],
      'react/*': [packagePath('node_modules/@types/react/*')],
    },
  };
  return { 'tsconfig.json': `${JSON.stringify({ compilerOptions }, null, 2)}\n` };
}
