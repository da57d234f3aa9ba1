import { expect, test } from 'vitest';
import { panelCommand } from './commands.ts';

const parse = panelCommand(() => [
  { name: 'habits', title: 'Habits' },
  { name: 'reading-log', title: 'Books' },
]);

test.each([
  ['Open my habit tracker.', 'panel_open', { store: 'habits' }],
  ['could you show me the reading log please', 'panel_open', { store: 'reading-log' }],
  ['close the books panel', 'panel_close', { store: 'reading-log' }],
  ['Close all the panels', 'panel_close', {}],
  ['make the habits panel bigger', 'panel_open', { store: 'habits', size: 'large' }],
  ['shrink habits', 'panel_open', { store: 'habits', size: 'normal' }],
  ['move the habits panel to the top', 'panel_open', { store: 'habits', position: 1 }],
])('%s', async (text, tool, input) => {
  expect(await parse(text)).toEqual({ calls: [{ tool, arguments: input }] });
});

test.each([
  'open the garage',
  "don't open the habits panel",
  'open the habits panel and set a timer',
  'show me the panel',
  'show me my bad habits',
  'make me a habit tracker',
])('"%s" is left to others', async (text) => {
  expect(await parse(text)).toBeUndefined();
});
