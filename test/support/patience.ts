/** How long `vi.waitFor`, `vi.waitUntil` and `expect.poll` wait by default. Vitest's one second fails on a busy machine. */
export const PATIENCE_MS = 120_000;
