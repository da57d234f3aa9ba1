import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createResampler, resample } from './resample.ts';
import { joinSamples } from './samples.ts';

const tone = (hz, rate) => Float32Array.from({ length: rate / 5 }, (_, i) => Math.sin((2 * Math.PI * hz * i) / rate));
const peakInside = (samples) => Math.max(...samples.slice(200, -200).map(Math.abs));

test.each([
  [44_100, 16_000],
  [8000, 16_000],
  [22_050, 48_000],
  [44_105, 16_000],
])('a tone keeps its pitch, level and timing from %i to %i Hz', (from, to) => {
  const expected = tone(3000, to);
  const actual = resample(tone(3000, from), from, to);
  expect(actual).toHaveLength(expected.length);
  expect(peakInside(actual.map((sample, i) => sample - expected[i]))).toBeLessThan(0.002);
});

test('sound above the new range is removed and not folded into it', () => {
  expect(peakInside(resample(tone(9000, 48_000), 48_000, 16_000))).toBeLessThan(0.001);
});

test('a stream gives the same samples however it is cut', () => {
  const rate = fc.constantFrom(8000, 16_000, 22_050, 44_100, 48_000);
  const parts = fc.array(fc.float32Array({ min: -1, max: 1, noNaN: true, maxLength: 200, size: 'max' }));
  const property = fc.property(rate, rate, parts, (from, to, pieces) => {
    const resampler = createResampler(from, to);
    const streamed = joinSamples([...pieces.map((piece) => resampler.push(piece)), resampler.flush()]);
    const whole = joinSamples(pieces);
    expect(streamed).toEqual(resample(whole, from, to));
    expect(streamed).toHaveLength(Math.ceil((whole.length * to) / from));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
