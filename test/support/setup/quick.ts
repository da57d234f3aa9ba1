import { afterAll, vi } from 'vitest';

// Quick test files share a process, so that libraries load once. Each file gets Sayso's own modules afresh.
vi.resetModules();
afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().unstubAllGlobals().restoreAllMocks();
});

// Workers, models, the panel and the `sayso` command all come from the build, which may be stale or missing in this run.
vi.mock('#runtime/package-path', async (importOriginal) => {
  const original = await importOriginal<typeof import('#runtime/package-path')>();
  function packagePath(...parts: string[]): string {
    if (/^(dist|bin)\b/.test(parts[0] ?? ''))
      throw new Error(`A quick test cannot use ${parts.join('/')}. Name its file NAME.slow.test.ts.`);
    return original.packagePath(...parts);
  }
  return { ...original, packagePath };
});
