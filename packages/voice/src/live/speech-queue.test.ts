import fc from 'fast-check';
import { expect, test } from 'vitest';
import { manualClock } from '#test/clock';
import { heardAt } from './heard.ts';
import { createSpeechQueue } from './speech-queue.ts';
import { createSynthesis } from './synthesis.ts';

const SENTENCES = Array.from({ length: 12 }, (_, index) => `This is the sentence called ${'x'.repeat(index + 2)}.`);
const clock = manualClock();
const { pass } = clock;

/** A queue with a voice that takes one second over any clause, and has no Japanese. */
function setUp() {
  const [spoken, log] = [[], []];
  let id = 0;
  const queue = createSpeechQueue({
    clock,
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
  function item(text, language = 'en') {
    const synthesis = createSynthesis({ speak, language, onError: expect.unreachable });
    synthesis.write(text);
    synthesis.end();
    return { kind: 'reply', synthesis };
  }
  return { queue, item, speak, spoken, log };
}

test('a reply that is only prepared has its first clause made, and no more', async () => {
  const { item, spoken } = setUp();
  item(SENTENCES.join(' '));
  await pass(5000);
  expect(spoken.map(({ text }) => text)).toEqual(SENTENCES.slice(0, 1));
});

test('synthesis keeps a few seconds ahead of a client that never reports', async () => {
  const { queue, item, spoken } = setUp();
  queue.add(item(SENTENCES.join(' ')));
  await pass(500);
  expect(spoken).toHaveLength(4);
  await pass(4000);
  expect(spoken).toHaveLength(8);
  await pass(8000);
  expect(spoken.map(({ text }) => text)).toEqual(SENTENCES);
  expect(queue.items()).toEqual([]);
});

test('a slow client is believed, and time does not pass in a pause', async () => {
  const { queue, item } = setUp();
  queue.add(item(SENTENCES.join(' ')));
  await pass(2000);
  queue.report({ speechId: 1, seconds: 1 });
  queue.pause();
  await pass(60_000);
  queue.resume();
  await pass(500);
  expect(queue.remove(() => true)[0].seconds).toBeCloseTo(1.5);
});

test('items wait for the user, and then for each other', async () => {
  const { queue, item, log } = setUp();
  queue.pause();
  queue.add(item('Added milk.'));
  queue.add(item('Added eggs.'));
  await pass(5000);
  expect(log).toEqual([]);
  queue.resume();
  await pass(900);
  expect(log).toEqual(['sound 1', 'speech.end 1']);
  await pass(200);
  expect(log.slice(2)).toEqual(['sound 2', 'speech.end 2']);
});

test("a reply is spoken in its own language, or in the user's where that is unclear, or not at all", async () => {
  const { queue, item, spoken } = setUp();
  queue.add(item('Your shopping list already has milk.', 'fr'));
  queue.add(item('Paris.', 'fr'));
  queue.add(item('東京は日本の首都です。', 'ja'));
  await pass(3000);
  expect(new Set(spoken.map(({ language }) => language))).toEqual(new Set(['en', 'fr']));
  expect(queue.items()).toEqual([]);
});

test('words that follow a flush keep their place in the text', async () => {
  const synthesis = createSynthesis({ speak: setUp().speak, language: 'en', onError: expect.unreachable });
  synthesis.allow(10);
  synthesis.write('It is done.');
  synthesis.flush();
  synthesis.write('\n\nSorry, it is not.');
  synthesis.end();
  await pass(0);
  const transcript = synthesis.transcript();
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
