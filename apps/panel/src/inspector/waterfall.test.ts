import { expect, test } from 'vitest';
import { waterfall } from './waterfall.ts';

test('stages are ordered by their start, and transcription before zero fits in', () => {
  const bars = waterfall([
    { stage: 'accept', startMs: 100, ms: 100 },
    { stage: 'transcribe', startMs: -100, ms: 100 },
    { stage: 'execute', startMs: 0, ms: 300 },
  ]);
  expect(bars.map(({ stage, left, width }) => `${stage} ${left} ${width}`)).toEqual([
    'transcribe 0 0.25',
    'execute 0.25 0.75',
    'accept 0.5 0.25',
  ]);
});
