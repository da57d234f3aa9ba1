import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

/**
 * The language detector's table is some 50,000 small objects, which take 35 MB and hold the event loop while they load.
 * This bundles it as one text, and makes an n-gram's object when it is looked up.
 */
export const packNgrams: Plugin = {
  name: 'pack-ngrams',
  setup(build) {
    build.onLoad({ filter: /eld[\\/]src[\\/]ngrams[\\/]\w+\.js$/ }, async ({ path }) => {
      const { ngrams, ...rest } = (await import(pathToFileURL(path).href)).ngramsData;
      const rows = Object.entries(ngrams).map(([ngram, scores]) => `${ngram}\0${JSON.stringify(scores)}`);
      const contents = `
        const rows = ${JSON.stringify(rows.sort().join('\n'))};
        function scoresOf(_, ngram) {
          const key = ngram + '\\0';
          for (let low = 0, high = rows.length; low < high; ) {
            const start = rows.lastIndexOf('\\n', (low + high) / 2 - 1) + 1;
            const end = rows.indexOf('}', rows.indexOf('\\0', start)) + 1;
            const row = rows.slice(start, end);
            if (row.startsWith(key)) return JSON.parse(row.slice(key.length));
            if (row < key) low = end + 1;
            else high = start;
          }
        }
        export const ngramsData = { ...${JSON.stringify(rest)}, ngrams: new Proxy({}, { get: scoresOf }) };`;
      return { contents };
    });
  },
};
