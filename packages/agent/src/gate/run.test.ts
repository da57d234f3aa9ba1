import { afterEach, expect, test, vi } from 'vitest';
import { SaysoError } from '#protocol/errors';
import { runTool } from './run.ts';

afterEach(() => vi.useRealTimers());

function running(write) {
  const run = vi.fn(async () => ({ say: 'Sent.' }));
  const tool = { name: 'mail__send', kind: 'external', effect: 'change', run };
  return { run, done: runTool({ tool, input: {}, entry: {}, scope: {}, signal: new AbortController().signal, write }) };
}

test('a host that stood still after its receipt was stored, and has lost the turn, starts no call', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const write = vi.fn().mockRejectedValue(new Error('lease lost'));
  const { run, done } = running(write.mockImplementationOnce(async () => vi.setSystemTime(Date.now() + 10_000)));
  await expect(done).rejects.toThrow('lease lost');
  expect(run).not.toHaveBeenCalled();
});

test('an outcome is stored after a short outage, and the call is not made again', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const write = vi.fn().mockResolvedValue('stored');
  write.mockResolvedValueOnce(undefined).mockRejectedValueOnce(new SaysoError('database', 'It is away.'));
  const { run, done } = running(write);
  expect([await done, run.mock.calls.length]).toEqual(['stored', 1]);
});
