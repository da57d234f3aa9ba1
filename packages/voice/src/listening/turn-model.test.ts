import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, startActivity } from './activity.ts';
import { pitchOf } from './sound.ts';
import { createTurnModel } from './turn-model.ts';
import weights from './turn-weights.json' with { type: 'json' };

const turnModel = createTurnModel(weights);

/** Speech of these lengths in frames, with half a second between them. Its syllables are four frames of voice. */
function spoken(...phrases) {
  const activity = startActivity([]);
  for (const length of phrases) {
    for (let index = 0; index < length + 16; index++) {
      const pitch = (length - index) % 6 > 1 ? 7 : undefined;
      const frame = index < length ? { probability: 1, levelDb: -20, pitch } : { probability: 0, levelDb: -70 };
      advance(activity, frame, -70);
    }
  }
  return activity;
}

const waitFor = (text, { language = 'en', activity = spoken(50), ...rest } = {}) =>
  turnModel({ text, language, activity, ...rest }).endMs;

test.each(['Set a timer for.', 'Add milk and.', 'What is the.', 'Remind me to, um.'])(
  '"%s" is unfinished, full stop or not',
  (text) => {
    expect(waitFor(text)).toBeGreaterThan(waitFor('Set a timer for five minutes.') + 200);
  },
);

const confidence = (closingOdds) => ({ meanLogProb: -0.2, noSpeechProb: 0, endProb: 0.9, closingOdds });

test.each([
  ['de', 'Stell einen Timer für.', 'Schalte die Lampe an.'],
  ['es', 'Pon un temporizador de.', 'Pon un temporizador.'],
  ['fr', 'Ajoute du lait et.', 'Ajoute du lait.'],
])('in %s, "%s" is unfinished', (language, unfinished, whole) => {
  expect(waitFor(unfinished, { language })).toBeGreaterThan(waitFor(whole, { language }) + 400);
});

test('a speaker may pause again for as long as they already have', () => {
  const after = (pauses) => waitFor('What time is it?', { activity: { ...spoken(50), pauses } });
  expect(after([])).toBeLessThan(600);
  expect(after([30])).toBeGreaterThan(30 * 32);
});

test('a request ends sooner than a sentence of a story that sounds the same', () => {
  const wait = (text) => waitFor(text, { confidence: confidence(2) });
  expect(wait('Tell me about the weather.')).toBeLessThan(wait('They spoke about the weather.'));
});

test("the agent's reading of a command outweighs how it sounded", () => {
  const wait = (standing, odds) => waitFor('Set the timer.', { standing, confidence: confidence(odds) });
  expect(wait('whole', -2)).toBeLessThan(wait(undefined, 6));
  expect(wait('lacking', 6)).toBeGreaterThan(wait(undefined, 6));
});

test('a full stop that Whisper nearly wrote as a comma gets more endpointing', () => {
  const wait = (odds) =>
    turnModel({ text: 'I would like tea.', activity: spoken(50), confidence: confidence(odds) }).endMs;
  expect(wait(0)).toBeGreaterThan(wait(6));
});

test('another language is judged by its punctuation, and not by English words', () => {
  expect(waitFor('Il y en a.', { language: 'fr' })).toBe(waitFor('Il est tard.', { language: 'fr' }));
  expect(waitFor('今何時ですか？', { language: 'ja' })).toBeLessThan(waitFor('明日の、', { language: 'ja' }));
});

test('any turn ends within two seconds, and after its pause', () => {
  const phrases = fc.array(fc.integer({ min: 3, max: 300 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), phrases, (text, lengths) => {
      const { pauseMs, endMs } = turnModel({ text, activity: spoken(...lengths) });
      expect(pauseMs).toBeLessThan(endMs);
      expect(endMs).toBeLessThan(2000);
    }),
    { seed: 3 },
  );
});

test.each([90, 140, 220, 330])('the pitch of a %i Hz voice is found', (hz) => {
  const phase = (index) => (2 * Math.PI * hz * index) / 16_000;
  const samples = new Float32Array(512).map((_, index) => Math.sin(phase(index)) + Math.sin(2 * phase(index)) / 2);
  expect(pitchOf(samples)).toBeCloseTo(Math.log2(hz), 1);
});
