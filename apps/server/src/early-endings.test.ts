import { expect, test } from 'vitest';
import { mayEndEarly } from '#agent/tools/early';
import { weatherTool } from '#features/web/weather';
import { everydayTools } from '#test/everyday-tools';

const rulesOf = (name) => [...everydayTools, weatherTool({})].find((tool) => tool.name === name).sentence ?? {};

test.each([
  ['What time is it?', ['time_now'], true],
  ['Add milk to my shopping list.', ['list_add'], true],
  ['Add milk.', ['list_add'], false],
  ['Set a timer for 5 minutes,', ['timer_start'], false],
  ['Will it rain?', ['weather_forecast'], true],
  ['Cancel all timers.', ['timer_cancel'], false],
  ['Pause the timer and clear my shopping list.', ['timer_pause', 'list_clear'], false],
])('whether "%s" may end early', (text, tools, expected) => {
  expect(mayEndEarly(text, { calls: tools.map((tool) => ({ tool, arguments: {} })) }, rulesOf)).toBe(expected);
});
