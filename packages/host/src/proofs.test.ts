import { expect, onTestFinished, test, vi } from 'vitest';
import { createProofs } from './proofs.ts';

test('a proof holds for an hour, and only on the host that issued it', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const proofs = createProofs();
  const proof = proofs.issue();
  vi.advanceTimersByTime(59 * 60_000);
  expect([proofs.holds(proof), proofs.holds(''), createProofs().holds(proof)]).toEqual([true, false, false]);
  vi.advanceTimersByTime(60_000);
  expect(proofs.holds(proof)).toBe(false);
});
