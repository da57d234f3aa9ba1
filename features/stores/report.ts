import type { StorePlan, StoreTest } from './protocol.ts';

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

/** What the user is asked to approve, a sentence each. */
export function describePlan({ newGrants, edits }: StorePlan): string[] {
  return [...newGrants.map((grant) => `It may ${grant}.`), ...edits.map((edit) => `It ${edit}.`)];
}
