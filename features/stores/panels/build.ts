import { readFile } from 'node:fs/promises';
import { packagePath } from '#runtime/package-path';
import { bundle } from '../bundle.ts';
import type { Files } from '../types.ts';

/** Each name is exported by itself, so that importing one that the kit lacks fails the build, with its line. */
async function kitModules(): Promise<Record<string, string>> {
  const names: string[] = JSON.parse(await readFile(packagePath('dist', 'panel-exports.json'), 'utf8'));
  return {
    react: "module.exports = fromKit('react');",
    'react/jsx-runtime': "module.exports = fromKit('react/jsx-runtime');",
    'sayso/panel': `export const { ${names.join(', ')} } = fromKit('sayso/panel');`,
  };
}

/** A Store's panel as a CommonJS script, if it has one. React and the kit come from the `fromKit` of whoever runs it. */
export async function buildPanel(files: Files): Promise<string | undefined> {
  if (files['panel.tsx'] === undefined) return undefined;
  const entry = "export { default } from './panel.tsx';";
  return (await bundle({ files, entry, provided: await kitModules(), jsx: 'automatic', format: 'cjs' })).code;
}
