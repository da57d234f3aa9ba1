import { SourceMap } from 'node:module';
import { usageError } from '#protocol/index';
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
