import { expect, test } from 'vitest';
import { scriptedDecoder } from '#test/scripted-decoder';
import { createContexts } from '../context/context.ts';
import { inHomeLanguage } from './home-language.ts';
import { readWindow } from './read-window.ts';

const [WORD, END, START, TASK] = [0, 1, 2, 3];
const languages = new Map([
  ['de', 4],
  ['he', 5],
]);
const vocabulary = {
  languages,
  start: START,
  end: END,
  transcribe: TASK,
  noTimestamps: TASK,
  noSpeech: TASK,
  suppressed: [],
  marks: { closing: [], open: [] },
  text: () => 'word',
};
const { leaning } = createContexts()({ languages: ['de'] });

/** For each language: its own log-probability, and that of the text in it. */
async function hear(odds) {
  const decoder = scriptedDecoder(([language, ...after]) => {
    const row = new Float32Array(6).fill(-30);
    for (const [code, token] of languages) {
      if (language === undefined) row[token] = odds[code][0];
      else if (language === token && !after.includes(WORD)) row[WORD] = odds[code][1];
    }
    if (after.includes(WORD)) row[END] = 0;
    return row;
  });
  const reading = { vocabulary, language: 'de', leaning, draft: [], maxTokens: 8 };
  const plain = await readWindow(decoder, reading);
  const before = decoder.passes();
  const { language } = await inHomeLanguage(decoder, plain, reading);
  return { first: plain.language, language, passes: decoder.passes() - before };
}

test('a foreign language gives way to that of the home when its words are far less likely', async () => {
  expect(await hear({ he: [-0.1, -9], de: [-5, -2] })).toMatchObject({ first: 'he', language: 'de' });
});

test('words that really are in a foreign language stay in it', async () => {
  expect(await hear({ he: [-0.1, -4], de: [-5, -8] })).toMatchObject({ first: 'he', language: 'he' });
  expect(await hear({ he: [-0.1, -1], de: [-7, -1] })).toEqual({ first: 'he', language: 'he', passes: 1 });
});

test("speech in the home's language takes no further pass", async () => {
  expect(await hear({ he: [-2, -1], de: [-1, -9] })).toEqual({ first: 'de', language: 'de', passes: 0 });
});
