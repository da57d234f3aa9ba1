import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createClauseSplitter } from '#voice/tts/clauses';
import { lastSound } from './clips.ts';
import { gaplessStart, judge } from './outcome.ts';
import { createPromptCache } from './prompt-cost.ts';
import { replyFor } from './replies.ts';

it('starts playback as early as it can without running dry', () => {
  const chunk = fc.record({ at: fc.nat(2000), ms: fc.integer({ min: 1, max: 500 }) });
  fc.assert(
    fc.property(fc.array(chunk, { minLength: 1 }), (chunks) => {
      const runsDry = (start) =>
        chunks.some(({ at }, index) => at > chunks.slice(0, index).reduce((due, { ms }) => due + ms, start));
      expect([runsDry(gaplessStart(chunks)), runsDry(gaplessStart(chunks) - 1)]).toEqual([false, true]);
    }),
    { seed: 1 },
  );
});

const turnAt = (at, text = 'Scripted.') => ({
  transcript: 'hi',
  at,
  chunks: [{ at: at + 400, ms: 900 }],
  reply: { text, at },
});
const judged = (...turns) => judge({ turns, stages: {}, scripted: ['Scripted.'], speechEndAt: 1000 });

it('times the last answer, and counts an early or second turn as cut off', () => {
  expect(judged(turnAt(1200))).toMatchObject({ ms: 600, cutOff: false, fromModel: true });
  expect(judged(turnAt(200), turnAt(1200))).toMatchObject({ ms: 600, cutOff: true, transcript: 'hi hi' });
  expect(judged(turnAt(900))).toMatchObject({ ms: undefined, cutOff: true });
  expect(judged()).toMatchObject({ ms: undefined, cutOff: false });
});

it('does not credit the model with an answer when its call was discarded', () => {
  expect(judged(turnAt(1200, 'Five minutes, starting now.'))).toMatchObject({ modelCalls: 1, fromModel: false });
});

it('scripts replies of 8 to 14 words whose first clauses never repeat', () => {
  const replies = Array.from({ length: 225 * 5 }, (_, n) =>
    replyFor({ turn: n % 225, turns: 225, call: Math.floor(n / 225) }),
  );
  const firstClause = (reply) => createClauseSplitter().push(`${reply} `)[0].spoken;
  expect(new Set(replies.map(firstClause)).size).toBe(replies.length);
  expect(replies.filter((reply) => !/^\S+( \S+){7,13}$/.test(reply))).toEqual([]);
});

it('ends speech at its last sound, whatever noise comes later', () => {
  const samples = new Float32Array(16_000).fill(0.001).fill(0.5, 1600, 8000).fill(0.5, 15_000);
  expect(lastSound(samples, 11_000)).toBe(8000);
});

it('charges for a prompt only from where it first differs from every earlier one', () => {
  const text = fc.stringMatching(/^[a-z ]{0,200}$/);
  fc.assert(
    fc.property(text, text, (shared, rest) => {
      const uncached = createPromptCache();
      const prompt = (...messages) => ({ tools: [], messages });
      expect(uncached(prompt(shared, 'A'))).toBeGreaterThan(shared.length / 4);
      expect(Math.abs(uncached(prompt(shared, `B${rest}`)) - rest.length / 4)).toBeLessThanOrEqual(3);
      expect(uncached(prompt(shared, 'A'))).toBe(0);
      expect(uncached({ ...prompt(shared, 'A'), tools: ['new'] })).toBeGreaterThan(shared.length / 4);
    }),
    { seed: 1 },
  );
});
