import type { StoreTest } from './protocol.ts';

/** A line for each check, with what a failed one logged. */
export function describeTest({ name, passed, checks }: StoreTest): string {
  const lines = checks.flatMap((check) =>
    check.passed
      ? [`ok    ${check.name}`]
      : [`FAIL  ${check.name}`, ...[check.error, ...check.logs].map((text) => String(text).replace(/^/gm, '      '))],
  );
  const failed = checks.filter((check) => !check.passed).length;
  return [...lines, passed ? `${name} passed.` : `${name} failed ${failed} of ${checks.length} checks.`].join('\n');
}
