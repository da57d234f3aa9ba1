import { cp, readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

const PACKAGE = 'node_modules/node-llama-cpp';
const DATA_FILES = ['package.json', 'llama/binariesGithubRelease.json', 'llama/llama.cpp.info.json', 'llama/grammars'];
const BINARY_TEST = 'dist/bindings/utils/testBindingBinary';

/** The library runs this file in a process of its own, to try a GPU's binary before loading it. */
export const LLAMA_ENTRY_POINT = { [`node-llama-cpp/${BINARY_TEST}`]: `${PACKAGE}/${BINARY_TEST}.js` };

/**
 * node-llama-cpp is bundled, because as a dependency it would install over 500 MB of CUDA on every Linux machine.
 * Its binaries stay packages of their own, and it uses whichever are installed. Each of its modules keeps the address
 * that it would have in `dist/node-llama-cpp`, where the files that they read are copied.
 */
export const shipLlama: Plugin = {
  name: 'ship-llama',
  setup(build) {
    build.onResolve({ filter: /^(@node-llama-cpp\/|@reflink\/|electron$)/ }, () => ({ external: true }));
    build.onLoad({ filter: /node_modules\/node-llama-cpp\/dist\/.*\.js$/ }, async ({ path }) => {
      const address = JSON.stringify(`./${path.slice(path.lastIndexOf('node-llama-cpp/dist/'))}`);
      const source = await readFile(path, 'utf8');
      return { contents: source.replaceAll('import.meta.url', `new URL(${address}, import.meta.url).href`) };
    });
    build.onEnd(async () => {
      for (const file of DATA_FILES) await cp(`${PACKAGE}/${file}`, `dist/node-llama-cpp/${file}`, { recursive: true });
    });
  },
};
