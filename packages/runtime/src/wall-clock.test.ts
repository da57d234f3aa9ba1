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

test('it rings once when the clock is put back, even if it was given a new time since', () => {
  vi.useFakeTimers({ now: new Date('2031-01-01') });
  const ring = vi.fn();
  const clock = watchWallClock(ring);
  clock.set(Date.now() + 30_000);
  vi.setSystemTime(new Date('2030-01-01'));
  clock.set(Date.now() + 30_000);
  vi.advanceTimersByTime(5000);
  expect(ring).toHaveBeenCalledOnce();
});
