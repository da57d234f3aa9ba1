import { expect, it, vi } from 'vitest';
import { collectWhenQuiet } from './spare-memory.ts';

it('frees the buffers that work left behind, once it is quiet', async () => {
  const rest = collectWhenQuiet(() => false);
  const left = new WeakRef(new ArrayBuffer(24 * 1024 * 1024));
  let isFreed = false;
  // Reading the reference would keep the buffer alive, so its end is watched instead.
  const registry = new FinalizationRegistry(() => (isFreed = true));
  registry.register(left.deref(), 'buffer');
  rest();
  await vi.waitUntil(() => isFreed && registry, { timeout: 60_000 });
  expect(left.deref()).toBeUndefined();
});
