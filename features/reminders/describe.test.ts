import { expect, test } from 'vitest';
import { describeCall } from './describe.ts';

test("a routine's question says what its tools do", () => {
  const routine = {
    request: 'brief me',
    when: 'daily at 8',
    task: 'brief',
    tools: ['calendar__list_events', 'list_read'],
  };
  expect(describeCall({ tool: 'routine_grant', arguments: routine }, 'en')).toBe(
    'run "brief me" "daily at 8" without asking each time, only to list events through calendar and read your lists',
  );
});
