import { expect, test } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { calling, testHost } from '#test/host';
import { writeTree } from '../bench/workspaces/tree.ts';

const NOTES = Array.from(
  { length: 120 },
  (_, n) => `${n + 1}. A "quoted" note about the café, number ${n + 1}.\n`,
).join('');
const ONE_LINE = `${'語 word '.repeat(700)}\nThe end.\n`;
const NAMES = Array.from({ length: 150 }, (_, n) => `many/a-file-with-a-long-name-${100 + n}.txt`);
const SMALL = { contextTokens: 4096 };

const reading = { kind: 'external', description: 'Read', input: z.object({}), effect: 'read' };
const t = await testHost('embedded', [
  { ...reading, name: 'unpaged', run: async () => ({ say: 'Here are all 120 notes.', data: NOTES }) },
]);
const files = { 'notes.txt': NOTES, 'one.txt': ONE_LINE, ...Object.fromEntries(NAMES.map((name) => [name, 'x'])) };
await t.host.handlersFor({})['folder.add']({ path: writeTree(tempFolder(), files), name: 'thesis' });

/** What a model is shown, if it makes a call and then does as each result's sentence tells it. */
async function readToTheEnd(tool, input, task = 'files') {
  const shown = [];
  function readOn({ toolResults }) {
    shown.push(JSON.parse(toolResults.at(-1)));
    const [, next, how = ''] = /For more, call (\w+) with (.*)\.$/.exec(shown.at(-1).say) ?? [];
    const fields = how.split(' and ').map((field) => field.replace(/^(\w+) /, '"$1":'));
    return next ? calling(next, { ...(next === tool && input), ...JSON.parse(`{${fields}}`) }) : 'I have read it.';
  }
  t.script({ execute: [calling(tool, input), readOn] });
  await t.ask('read what is in my thesis folder', { task }, SMALL);
  return shown;
}

test('a file is read in pages that fit a small model, each naming the lines that it holds', async () => {
  const pages = await readToTheEnd('file_read', { path: 'notes.txt' });
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.map(({ data }) => data).join('')).toBe(NOTES);
  for (const { say, data } of pages) {
    const numbers = data.match(/^\d+/gm);
    expect(say).toContain(`lines ${numbers[0]} to ${numbers.at(-1)} of 120.`);
  }
});

test('a line that is longer than a page is read to its end', async () => {
  const pages = await readToTheEnd('file_read', { path: 'one.txt' });
  expect(pages[0].say).toContain('a part of line 1 of 2');
  expect(pages.map(({ data }) => data).join('')).toBe(ONE_LINE);
});

test('a long listing is read to its end', async () => {
  const pages = await readToTheEnd('file_list', { under: 'many' });
  expect(pages[0].say).toContain(`page 1 of ${pages.length}.`);
  expect(JSON.parse(pages.map(({ data }) => data.text).join(''))).toEqual(NAMES);
});

test('any other result that does not fit says that it was cut', async () => {
  t.writeTask('notes', '---\ndescription: Notes\ntools: [unpaged]\n---\n');
  const [shown] = await readToTheEnd('unpaged', {}, 'notes');
  expect(shown).toMatchObject({ cut: expect.stringContaining('Only the start'), data: expect.stringMatching(/…$/) });
});
