import { afterEach, expect, test, vi } from 'vitest';
import { watchWallClock } from './wall-clock.ts';

afterEach(() => void vi.useRealTimers());

test('it rings within a second of waking from a sleep that passed its time, and only once', () => {
  vi.useFakeTimers();
  const ring = vi.fn();
  watchWallClock(ring).set(Date.now() + 3_600_000);
  vi.advanceTimersByTime(60_000);
  expect(ring).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  vi.advanceTimersByTime(1000);
  expect(ring).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
