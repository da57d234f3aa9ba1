import fc from 'fast-check';
import { expect, test } from 'vitest';
import { common, defineGrammar, knownNames } from '#language/matcher/index';
import { outlineOf } from '#language/matcher/outline';
import { scriptedDecoder } from '#test/scripted-decoder';
import { createContexts } from '../context/context.ts';
import { namesIn, shareOutlines } from '../context/expected.ts';
import { lettersOf } from '../context/letters.ts';
import { isSpeech } from '../stt/transcriber.ts';
import { blended } from './decoders.ts';
import { isDoubtful, lookInContext, unsureWords } from './look.ts';
import { search } from './search.ts';

const grammar = defineGrammar({
  source: () => ({
    sentences: {
      timer: 'set a timer for {duration}',
      light: 'turn on [the] {device}',
      add: 'add {text} to the (shopping|{name}) list',
    },
    answers: { length: '{duration}' },
  }),
  slots: { device: knownNames(() => []) },
});
const sentences = shareOutlines({ en: outlineOf([grammar], common, 'en') });
const contextOf = createContexts();

/** Whisper's odds for each word in turn: in "bad/bed:0.1" it gives "bed" a tenth, and "bad" the rest. */
function whisperOf(odds, pieces = [...new Set(odds.match(/[^\s/:]+(?<!\.\d+|:0)/g))]) {
  const places = odds.split(' ').map((place) => place.split(/[/:]/));
  const end = pieces.length;
  const decoder = scriptedDecoder((before) => {
    const row = new Float32Array(end + 1).fill(-30);
    const [first, second, share = 0] = places[before.length] ?? [];
    row[first ? pieces.indexOf(first) : end] = Math.log(1 - share);
    if (second) row[pieces.indexOf(second)] = Math.log(share);
    return row;
  });
  const text = (tokens) => tokens.map((token) => pieces[token]).join(' ');
  return { decoder, vocabulary: { end, suppressed: [], text, lettersOf: (token) => lettersOf(` ${pieces[token]}`) } };
}

async function hear(odds, expected = {}) {
  const { decoder, vocabulary } = typeof odds === 'string' ? whisperOf(odds) : odds;
  const [fed] = await decoder.feed([{ tokens: [vocabulary.end] }]);
  const plain = { ...(await search({ decoder, vocabulary, fed, maxTokens: 50 })), language: 'en' };
  const before = decoder.passes?.();
  const look = await lookInContext(decoder, plain, { vocabulary, maxTokens: 50 }, contextOf(expected));
  return { ...look, passes: decoder.passes?.() - before };
}

test.each([
  ['where is the bad/bed:0.05 light', { names: ['Bed Light'] }, 'where is the bed light'],
  ['where is the bad/bed:0.05 dog', { names: ['Bed Light'] }, 'where is the bad dog'],
  ['where is the bad/bed:0.0001 light', { names: ['Bed Light'] }, 'where is the bad light'],
  ['ask the eco bee', { names: ['EcoBee'] }, 'ask the EcoBee'],
  ['i will go', { names: ['Will'] }, 'i will go'],
  ['set a time/timer:0.1 for 30 seconds', { sentences }, 'set a timer for 30 seconds'],
  ['set a time/timer:0.1 for the meeting', { sentences }, 'set a time for the meeting'],
  ['add milk to the chocolate/shopping:0.3 list', { sentences }, 'add milk to the shopping list'],
  ['add milk to the chocolate/shopping:0.01 list', { sentences }, 'add milk to the chocolate list'],
  ['turn on the fun/fan:0.05', { sentences, names: ['fan'] }, 'turn on the fan'],
  ['fine/five:0.05 minutes', { sentences }, 'fine minutes'],
  ['fine/five:0.05 minutes', { sentences, answers: ['length'] }, 'five minutes'],
])('%s, case %#', async (odds, expected, text) => {
  expect((await hear(odds, expected)).text).toBe(text);
});

test('a sure text takes no further pass, whatever is expected', async () => {
  for (const odds of ['set a timer for 30 seconds', 'who wrote this book']) {
    expect(await hear(odds, { sentences, names: ['Bed Light', 'Brook'] })).toMatchObject({ text: odds, passes: 0 });
  }
});

test('a word changes only into a name', async () => {
  const word = fc.constantFrom('red', 'lamp', 'porch', 'garden', 'stairs', 'heater', 'old');
  const place = fc.tuple(fc.uniqueArray(word, { minLength: 2, maxLength: 2 }), fc.constantFrom(0.001, 0.1, 0.4));
  const property = fc.asyncProperty(
    fc.array(place, { minLength: 1, maxLength: 6 }),
    fc.array(word),
    async (places, names) => {
      const { text } = await hear(places.map(([[a, b], share]) => `${a}/${b}:${share}`).join(' '), { names });
      expect(text.split(' ').filter((one, index) => one !== places[index][0][0] && !names.includes(one))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('only an unsure word gives way to a name that merely sounds like it', async () => {
  const heardAt = async (probability, expected = { names: ['Kathryn'] }) => {
    const { decoder, vocabulary } = whisperOf('call catherine');
    const [fed] = await decoder.feed([{ tokens: [vocabulary.end] }]);
    const plain = await search({ decoder, vocabulary, fed, maxTokens: 9 });
    plain.steps[1].next[plain.tokens[1]] = Math.log(probability);
    const look = await lookInContext(decoder, plain, { vocabulary, maxTokens: 9 }, contextOf(expected));
    return [look.text, unsureWords(look)];
  };
  expect(await heardAt(0.1)).toEqual(['call Kathryn', ['Kathryn']]);
  expect(await heardAt(0.9)).toEqual(['call catherine', undefined]);
  const corrected = { names: ['Ekaterina'], misheard: [{ name: 'Ekaterina', heardAs: 'Katherin' }] };
  expect(await heardAt(0.1, corrected)).toEqual(['call Ekaterina', ['Ekaterina']]);
});

test('two models that are blended outvote the doubt of each', async () => {
  const pieces = ['call', 'tall', 'mum', 'mud'];
  const [first, second] = ['tall/call:0.4 mum/mud:0.01', 'call/tall:0.01 mud/mum:0.4'].map((odds) =>
    whisperOf(odds, pieces),
  );
  expect((await hear({ ...first, decoder: blended(first.decoder, second.decoder, 0.5) })).text).toBe('call mum');
});

test('an unlikely word is unsure unless it was expected', () => {
  const word = (text, probability, isExpected = false) => ({ word: text, probability, isExpected });
  const look = { words: [word('add', 0.9), word('kale', 0.1), word('Aldi', 0.1, true)] };
  expect([unsureWords(look), isDoubtful(look)]).toEqual([['kale'], true]);
  const sure = { words: [word('add', 0.9), word('Aldi', 0.4, true)] };
  expect([unsureWords(sure), isDoubtful(sure)]).toEqual([undefined, false]);
});

test('a cry that Whisper spells out is no speech, and a short word is', () => {
  const confidence = { meanLogProb: -0.7, noSpeechProb: 0.2, endProb: 1 };
  expect(isSpeech({ text: 'Woof!', unsure: ['Woof'], confidence }, false)).toBe(false);
  expect(isSpeech({ text: 'Ooooh', confidence }, true)).toBe(false);
  const inNoLanguage = { ...confidence, languageProb: 0.2 };
  expect(isSpeech({ text: "It's hot!", unsure: ['It', "'s", 'hot'], confidence: inNoLanguage }, true)).toBe(false);
  expect(isSpeech({ text: 'Pausa.', confidence: inNoLanguage }, true)).toBe(true);
  expect(isSpeech({ text: 'Ah', confidence: { ...confidence, meanLogProb: -2, noSpeechProb: 0.6 } }, true)).toBe(false);
  expect(isSpeech({ text: 'No.', confidence }, false)).toBe(true);
  expect(isSpeech({ text: 'Niamh.', unsure: ['Niamh'], confidence }, true)).toBe(true);
});

test('the vocabulary is names between commas, or else single words', () => {
  expect(namesIn('Bed Light, Niamh;\nAldi.')).toEqual(['Bed Light', 'Niamh', 'Aldi']);
  expect(namesIn('Niamh Aldi')).toEqual(['Niamh Aldi', 'Niamh', 'Aldi']);
});

test('the languages of the home lead, and English does until it has any', () => {
  const lead = (languages) => ['en', 'fr'].map(contextOf({ languages }).leaning);
  expect(lead([])).toEqual([3, 0]);
  expect(lead(['fr'])).toEqual([0, 3]);
});
