import { expect, test } from 'vitest';
import { everydayScenarios } from '../../apps/cli/src/eval/read-scenarios.ts';

test('the scenarios about reminders are among the hundred that `sayso eval` replays', () => {
  const names = everydayScenarios().map(({ name }) => name);
  expect(names).toContain('cancel a reminder');
  expect(names).toHaveLength(100);
});
