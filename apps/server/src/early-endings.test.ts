import { expect, test } from 'vitest';
import { standingOf } from '#agent/tools/early';
import { weatherTool } from '#features/web/weather';
import { everydayTools } from '#test/everyday-tools';

const rulesOf = (name) => [...everydayTools, weatherTool({})].find((tool) => tool.name === name).sentence ?? {};

test.each([
  ['What time is it?', ['time_now'], 'final'],
  ['Add milk to my shopping list.', ['list_add'], 'final'],
  ['Add milk.', ['list_add'], 'whole'],
  ['Set a timer for 5 minutes,', ['timer_start'], undefined],
  ['Will it rain?', ['weather_forecast'], 'final'],
  ['Cancel all timers.', ['timer_cancel'], 'whole'],
  ['Pause the timer and clear my shopping list.', ['timer_pause', 'list_clear'], 'whole'],
])('the standing of "%s"', (text, tools, expected) => {
  const command = { calls: tools.map((tool) => ({ tool, arguments: {} })) };
  expect(standingOf(text, { command }, rulesOf)).toBe(expected);
});

test('a command that would be asked about is lacking', () => {
  const command = { tool: 'timer_start', question: 'For how long?' };
  expect(standingOf('Set a timer.', { command }, rulesOf)).toBe('lacking');
});

test('a few words are whole after a question, unless it asks for approval', () => {
  const after = (reply, text, status = 'completed') => standingOf(text, { previous: { reply, status } }, rulesOf);
  expect(after('Which city?', 'The one in Ohio.')).toBe('whole');
  expect(after('Which city?', 'Well I was thinking of going to Ohio.')).toBeUndefined();
  expect(after('It is sunny.', 'The one in Ohio.')).toBeUndefined();
  expect(after('Send it?', 'Yes.', 'needs-approval')).toBeUndefined();
});
