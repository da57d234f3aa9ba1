import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { heardAt } from './heard.ts';
import { createFloor } from './speech-queue.ts';
import { createScript } from './synthesis.ts';

const SENTENCES = Array.from({ length: 12 }, (_, index) => `This is the sentence called ${'x'.repeat(index + 2)}.`);
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A floor with a voice that takes one second over any clause, and has no Japanese. */
function stage() {
  const [spoken, log] = [[], []];
  let id = 0;
  const floor = createFloor({
    send: ({ speechId }) => log.push(`sound ${speechId}`),
    emit: ({ type, speechId }) => log.push(`${type} ${speechId}`),
    nextSpeechId: () => ++id,
    instant: false,
    onChange() {},
  });
  async function speak(text, { language, onChunk }) {
    if (language === 'ja') return undefined;
    spoken.push({ text, language });
    const speech = { samples: new Int16Array(100), sampleRate: 100 };
    onChunk(speech);
    return speech;
  }
  function line(text, language = 'en') {
    const script = createScript({ speak, language, onError: expect.unreachable });
    script.write(text);
    script.end();
    return { kind: 'reply', script };
  }
  return { floor, line, speak, spoken, log };
}

test('a reply that is only prepared has its first clause made, and no more', async () => {
  const { line, spoken } = stage();
  line(SENTENCES.join(' '));
  await pass(5000);
  expect(spoken.map(({ text }) => text)).toEqual(SENTENCES.slice(0, 1));
});

test('synthesis keeps a few seconds ahead of a client that never reports', async () => {
  const { floor, line, spoken } = stage();
  floor.add(line(SENTENCES.join(' ')));
  await pass(500);
  expect(spoken).toHaveLength(4);
  await pass(4000);
  expect(spoken).toHaveLength(8);
  await pass(8000);
  expect(spoken.map(({ text }) => text)).toEqual(SENTENCES);
  expect(floor.lines()).toEqual([]);
});

test('a slow client is believed, and time does not pass in a pause', async () => {
  const { floor, line } = stage();
  floor.add(line(SENTENCES.join(' ')));
  await pass(2000);
  floor.played({ speechId: 1, seconds: 1 });
  floor.hold();
  await pass(60_000);
  floor.release();
  await pass(500);
  expect(floor.remove(() => true)[0].seconds).toBeCloseTo(1.5);
});

test('lines wait for the user, and then for each other', async () => {
  const { floor, line, log } = stage();
  floor.hold();
  floor.add(line('Added milk.'));
  floor.add(line('Added eggs.'));
  await pass(5000);
  expect(log).toEqual([]);
  floor.release();
  await pass(900);
  expect(log).toEqual(['sound 1', 'speech.end 1']);
  await pass(200);
  expect(log.slice(2)).toEqual(['sound 2', 'speech.end 2']);
});

test("a reply is spoken in its own language, or in the user's where that is unclear, or not at all", async () => {
  const { floor, line, spoken } = stage();
  floor.add(line('Your shopping list already has milk.', 'fr'));
  floor.add(line('Paris.', 'fr'));
  floor.add(line('東京は日本の首都です。', 'ja'));
  await pass(3000);
  expect(new Set(spoken.map(({ language }) => language))).toEqual(new Set(['en', 'fr']));
  expect(floor.lines()).toEqual([]);
});

test('words that follow a flush keep their place in the text', async () => {
  const script = createScript({ speak: stage().speak, language: 'en', onError: expect.unreachable });
  script.allow(10);
  script.write('It is done.');
  script.flush();
  script.write('\n\nSorry, it is not.');
  script.end();
  await pass(0);
  const transcript = script.transcript();
  expect([1, 2].map((seconds) => transcript.text.slice(0, heardAt(transcript, seconds)))).toEqual([
    'It is done.',
    transcript.text,
  ]);
});

test('what was heard only grows, and ends with a whole word', () => {
  const word = fc.constantFrom('one,', '**two**', '21', 'seventeen.', '🙂', 'a');
  const share = fc.double({ min: 0, max: 1.2, noNaN: true });
  const property = fc.property(fc.array(word, { minLength: 1 }), share, share, (words, a, b) => {
    const text = words.join(' ');
    const clauses = [{ spoken: text, start: 0, end: text.length, from: 0, to: 1 }];
    const [early, late] = [Math.min(a, b), Math.max(a, b)].map((at) => heardAt({ text, language: 'en', clauses }, at));
    expect(early).toBeLessThanOrEqual(late);
    expect(late === 0 || late === text.length || text[late] === ' ').toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
