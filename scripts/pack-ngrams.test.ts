import { eld } from 'eld/extrasmall';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packNgrams } from './pack-ngrams.ts';

it('scores every text as the library does with its own table', async () => {
  const { outputFiles } = await build({
    stdin: { contents: `export { eld } from 'eld/extrasmall'`, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    globalName: 'packed',
    plugins: [packNgrams],
  });
  const packed = new Function(`${outputFiles[0]?.text}; return packed.eld`)();
  const words = 'wie wird das Wetter allume la lumière the weather a zz 今日の天気 привет मौसम 天气 ação'.split(' ');
  const word = fc.oneof(fc.constantFrom(...words), fc.stringMatching(/^[a-zé]{1,7}$/), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (parts) => {
      const text = parts.join(' ');
      expect(packed.detect(text).getScores()).toEqual(eld.detect(text).getScores());
    }),
    { seed: 1, numRuns: 500 },
  );
});
