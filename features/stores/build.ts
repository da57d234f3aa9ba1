import { readFile } from 'node:fs/promises';
import { SourceMap } from 'node:module';
import { usageError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { bundle } from './bundle.ts';
import type { Files } from './types.ts';

export interface Script {
  code: string;
  /** The first place in a stack trace that is in the Store's own files, such as "store.ts:12". */
  locate(trace: string): string | undefined;
}

const shipped = { 'sayso/store': 'store.ts', 'sayso/test': 'testing.ts', '#serve': 'serve.ts' };

async function script(files: Files, entry: string): Promise<Script> {
  const { code, map } = await bundle({ files, entry, shipped });
  return {
    code,
    locate(trace) {
      const sources = new SourceMap(JSON.parse(map));
      for (const [, line, column] of trace.matchAll(/bundle\.js:(\d+):(\d+)/g)) {
        const found = sources.findEntry(Number(line) - 1, Number(column) - 1);
        if ('originalSource' in found && found.originalSource.startsWith('store:')) {
          return `${found.originalSource.slice('store:'.length)}:${found.originalLine + 1}`;
        }
      }
      return undefined;
    },
  };
}

export function buildStore(files: Files): Promise<Script> {
  if (files['store.ts'] === undefined) throw usageError('There is no store.ts.');
  return script(files, "import { serveStore } from '#serve'; import store from './store.ts'; serveStore(store);");
}

export function buildTests(files: Files): Promise<Script> {
  const imports = Object.keys(files)
    .filter((path) => /\.test\.[jt]s$/.test(path))
    .map((path) => `import ${JSON.stringify(`./${path}`)};`);
  return script(files, `import { serveTests } from '#serve'; ${imports.join(' ')} serveTests();`);
}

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
