import { createRequire } from 'node:module';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MEGABYTE = 1024 * 1024;
/** Longer than the gaps within a turn, and shorter than the one between two. */
const QUIET_MS = 400;
const GARBAGE_BYTES = 6 * MEGABYTE;
const CHECK_MS = 1000;
const CHECKS_AFTER_GROWTH = 4;
const SPARE_BYTES = 12 * MEGABYTE;
/** glibc would raise both of these to the size of the largest weight that was ever freed. */
const MALLOC_OPTIONS = [
  { name: 'M_TRIM_THRESHOLD', id: -1, bytes: 8 * MEGABYTE },
  { name: 'M_MMAP_THRESHOLD', id: -3, bytes: 16 * MEGABYTE },
];

/** Tells when `measure` stands more than `bytes` above its lowest value since the last `reset`. */
function watchGrowth(measure: () => number, bytes: number) {
  let lowest = measure();
  return {
    hasGrown() {
      const now = measure();
      lowest = Math.min(lowest, now);
      return now - lowest > bytes;
    },
    reset() {
      lowest = measure();
    },
  };
}

/** Undefined if another thread clears the flag first. Left set, it would void the code cache that new threads start from. */
function borrowCollector(): (() => void) | undefined {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('globalThis.gc');
  setFlagsFromString('--no-expose-gc');
  return collect;
}

function heldBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/**
 * V8 collects only while a thread allocates, so a worker would keep the tensors of its last call for ever.
 * Call the result at the end of each piece of work.
 */
export function collectWhenQuiet(isBusy: () => boolean): () => void {
  const growth = watchGrowth(heldBytes, GARBAGE_BYTES);
  let collect: (() => void) | undefined;
  const timer = setTimeout(() => {
    if (isBusy() || !growth.hasGrown()) return;
    collect ??= borrowCollector();
    // The first collection only finds the dead buffers. The second waits until they are freed.
    collect?.();
    collect?.();
    growth.reset();
  }, QUIET_MS).unref();
  return () => void timer.refresh();
}

/** glibc keeps freed memory for the thread that freed it. This hands it back to Linux, off the event loop. */
export function returnFreedMemory(): void {
  if (process.platform !== 'linux') return;
  try {
    const koffi: typeof import('koffi') = createRequire(import.meta.url)('koffi');
    const libc = koffi.load('libc.so.6');
    const trim = libc.func('int malloc_trim(size_t)');
    const mallopt = libc.func('int mallopt(int, int)');
    for (const { id, bytes } of MALLOC_OPTIONS) mallopt(id, bytes);
    const growth = watchGrowth(process.memoryUsage.rss, SPARE_BYTES);
    let checksLeft = 0;
    setInterval(() => {
      // What made the process grow is often freed a little later, which its size does not show.
      if (growth.hasGrown()) checksLeft = CHECKS_AFTER_GROWTH;
      if (checksLeft-- > 0) trim.async(0, growth.reset);
    }, CHECK_MS).unref();
  } catch {
    // koffi is optional, and another C library has no such functions. The host then only holds more.
  }
}
