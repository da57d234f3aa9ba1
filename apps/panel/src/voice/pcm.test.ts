import { expect, test } from 'vitest';
import { createFramer, levelOf, MESSAGE_SAMPLES } from './pcm.ts';

test.each([16_000, 44_100, 48_000, 96_000])(
  'a tone at a context rate of %i Hz keeps its pitch and loudness',
  (rate) => {
    const tone = Float32Array.from({ length: rate }, (_, at) => 0.5 * Math.sin((2 * Math.PI * 1000 * at) / rate + 0.1));
    const messages = [];
    const hear = createFramer(rate, (message) => messages.push(message));
    for (let at = 0; at < rate; at += 128) hear(tone.subarray(at, at + 128));

    expect(messages.map(({ length }) => length)).toEqual(Array(31).fill(MESSAGE_SAMPLES));
    const middle = messages[15];
    expect(middle.filter((sample, at) => sample >= 0 && middle.at(at - 1) < 0)).toHaveLength(32);
    expect(levelOf(middle)).toBeCloseTo(0.85, 2);
  },
);

test('too loud a sound is clipped, not wrapped, and silence has no level', () => {
  const messages = [];
  createFramer(16_000, (message) => messages.push(message))(new Float32Array(MESSAGE_SAMPLES).fill(1.5).fill(-1.5, 1));
  expect([...messages[0].subarray(0, 2)]).toEqual([32_767, -32_768]);
  expect(levelOf(new Int16Array(MESSAGE_SAMPLES))).toBe(0);
});
