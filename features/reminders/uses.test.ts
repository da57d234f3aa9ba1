import { expect, test } from 'vitest';
import { describeUses } from './uses.ts';

test("a routine's tools are said as what they let it do", () => {
  expect(describeUses(['calendar__list_events', 'list_read', 'list_names', 'web_search'], 'en')).toBe(
    'list events through calendar, read your lists and use web search',
  );
});
