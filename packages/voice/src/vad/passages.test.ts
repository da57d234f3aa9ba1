import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME_MS } from './frame.ts';
import { createPassageSplitter } from './passages.ts';

/** Each frame's one sample is its number, so a passage shows which frames it holds. */
function split(...spans) {
  const probabilities = spans.flatMap(([frames, probability]) => Array(frames).fill(probability));
  const splitter = createPassageSplitter();
  const frames = probabilities.map((probability, index) => ({ samples: Float32Array.of(index), probability }));
  const passages = [...splitter.push(frames), ...splitter.flush()];
  return { probabilities, passages: passages.map(({ samples, clear }) => ({ frames: [...samples], clear })) };
}

test('noise gives no passage', () => {
  expect(split([500, 0.4]).passages).toEqual([]);
});

test('speech keeps half a second on each side', () => {
  const [{ frames }] = split([100, 0], [5, 1], [100, 0]).passages;
  expect([frames[0], frames.at(-1)]).toEqual([84, 120]);
});

test('a long pause is shortened and does not divide a request', () => {
  const { passages } = split([30, 1], [300, 0], [30, 1]);
  expect(passages.map(({ frames }) => frames.length)).toEqual([92]);
});

test('a doubtful sound far from speech is judged apart from it', () => {
  expect(split([30, 1], [300, 0], [5, 0.7]).passages.map(({ clear }) => clear)).toEqual([true, false]);
});

test('long speech is cut in a pause', () => {
  const { passages, probabilities } = split([500, 1], [12, 0], [600, 1]);
  expect(passages).toHaveLength(2);
  expect(probabilities[passages[1].frames[0]]).toBe(0);
});

test('every frame of speech is heard once, in order, in passages under 30 s', () => {
  const span = fc.tuple(fc.integer({ min: 1, max: 1000 }), fc.constantFrom(0, 0.4, 0.6, 1));
  const property = fc.property(fc.array(span), (spans) => {
    const { passages, probabilities } = split(...spans);
    const heard = passages.flatMap(({ frames }) => frames);
    const unique = new Set(heard);
    expect(heard).toEqual([...unique].sort((a, b) => a - b));
    expect(probabilities.every((probability, index) => probability < 0.5 || unique.has(index))).toBe(true);
    expect(passages.every(({ frames }) => frames.length * FRAME_MS < 30_000)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
