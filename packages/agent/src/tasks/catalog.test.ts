import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';
import { allowsTool, loadCatalog } from './catalog.ts';

const task = (description, more = '') => `---\ndescription: ${description}\n${more}\n---\n`;

function write(files, root = tempFolder()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}
const tasksIn = (...roots) => loadCatalog(roots.map((root) => join(root, 'tasks')));

test('the shipped tasks load', () => {
  expect(loadCatalog([packagePath('prompts/tasks')]).tasks.map(({ name }) => name)).toContain('converse');
});

test('a later folder replaces tasks and instructions by name', () => {
  const shipped = write({
    'tasks/a.md': task('shipped', 'instructions: [brief, kind.md]'),
    'tasks/b.md': task('shipped'),
    'instructions/brief.md': 'Shipped.',
    'tasks/instructions/kind.md': 'Be kind.\r\n',
  });
  const home = write({ 'tasks/B.MD': task('mine'), 'instructions/brief.md': '\ufeffMine.' });
  expect(tasksIn(shipped, home, tempFolder()).tasks).toMatchObject([
    { name: 'a', instructionTexts: ['Mine.', 'Be kind.'] },
    { name: 'b', description: 'mine' },
  ]);
});

test('stray files are not tasks', () => {
  const root = write({ 'tasks/README.md': 'x', 'tasks/._a.md': 'x', 'tasks/a.md~': 'x', 'tasks/b.md/c.md': 'x' });
  expect(tasksIn(root).tasks).toEqual([]);
});

test('the catalog is the same object until a task or an instruction changes', () => {
  const root = write({ 'tasks/a.md': task('a', 'instructions: x'), 'tasks/b.md': task('b'), 'instructions/x.md': '1' });
  const first = tasksIn(root);
  expect(tasksIn(root)).toBe(first);
  const second = tasksIn(write({ 'instructions/x.md': '22' }, root));
  expect(second.digest).not.toBe(first.digest);
  expect(second.tasks.map(({ digest }, i) => digest === first.tasks[i].digest)).toEqual([false, true]);
  rmSync(join(root, 'tasks/b.md'));
  expect(tasksIn(root).tasks).toHaveLength(1);
});

test.each([
  [task('a', 'instructions: gone'), /a\.md, "instructions" links "gone".*Create/],
  [Buffer.from(task('café'), 'latin1'), /a\.md is not UTF-8/],
  [Buffer.from(`\ufeff${task('a')}`, 'utf16le'), /a\.md is not UTF-8/],
])('a file that cannot be used is named (%#)', (text, message) => {
  expect(() => tasksIn(write({ 'tasks/a.md': text }))).toThrow(message);
});

test.each([
  ['notes__*', 'notes__add', true],
  ['*', 'anything', true],
  ['*_read*', 'file_read', true],
  ['notes__*', 'my_notes__add', false],
  ['timer', 'timer_start', false],
  ['a.b', 'axb', false],
])('%s allows %s: %s', (pattern, tool, allowed) => {
  expect(allowsTool({ tools: [pattern] }, tool)).toBe(allowed);
});

test('a large folder shows a new file at once, and the other tasks are not read again', () => {
  const files = Array.from({ length: 150 }, (_, n) => [`tasks/t${n}.md`, task(`number ${n}`)]);
  const root = write(Object.fromEntries(files));
  const before = tasksIn(root).tasks;
  write({ 'tasks/zebra.md': task('new') }, root);
  const after = tasksIn(root).tasks;
  expect(after.at(-1).name).toBe('zebra');
  expect(before.every((each, n) => each === after[n])).toBe(true);
});
