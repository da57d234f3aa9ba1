import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { testHost } from '#test/host';

const t = await testHost('embedded');
const { home } = t.host;
const handlers = t.host.handlersFor({});
const task = (more = '') => `---\ndescription: Haiku\n${more}\n---\nWrite one.`;

function write(path, content) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), content);
}

afterEach(() => {
  for (const dir of ['tasks', 'instructions']) rmSync(join(home, dir), { recursive: true, force: true });
});

test.each([
  ['an empty file', () => write('tasks/a.md', ''), /a\.md, there is no front matter/],
  ['broken YAML', () => write('tasks/a.md', task('examples: ["a')), /a\.md, the YAML/],
  ['a file that is not UTF-8', () => write('tasks/a.md', Buffer.from(task('done: café'), 'latin1')), /not UTF-8/],
  ['a large file', () => write('tasks/a.md', 'a'.repeat(1_100_000)), /over 1 MB/],
  ['a missing instruction', () => write('tasks/a.md', task('instructions: gone')), /"gone", which does not exist/],
  [
    'an unreadable instruction',
    () => [write('tasks/a.md', task('instructions: x')), write('instructions/x.md', '\0')],
    /x\.md is not UTF-8.*"x", which cannot be used/,
  ],
  ['a bad copy of a shipped instruction', () => write('instructions/store-api.md', '\0'), /store-api\.md is not UTF-8/],
  ['an empty copy of the task that is needed', () => write('tasks/timer.md', ''), /timer\.md/],
  [
    'a link that leads nowhere',
    () => [mkdirSync(join(home, 'tasks')), symlinkSync('gone', join(home, 'tasks/a.md'))],
    /a\.md cannot be read/,
  ],
  ['a file in place of the folder', () => write('tasks', ''), /tasks cannot be read/],
])('%s is set aside and named, and requests still work', async (_, spoil, problem) => {
  t.script({});
  const shipped = (await handlers['task.list']({})).tasks;
  spoil();
  expect(await t.ask('set a timer for five minutes')).toMatchObject({ status: 'completed', task: 'timer' });
  expect(await t.ask('cancel the timer')).toMatchObject({ status: 'completed' });
  expect(t.events).toContainEqual({ type: 'changed', what: 'tasks' });
  const { tasks, setAside } = await handlers['task.list']({});
  expect(tasks).toEqual(shipped);
  expect(setAside.map((file) => file.problem).join(' ')).toMatch(problem);
});

test('a file that is set aside is opened and mended, but never over a version that was not seen', async () => {
  write('tasks/Haiku.md', 'Write one.');
  await expect(t.ask('a haiku', { task: 'haiku' })).rejects.toThrow('no front matter');
  const first = await handlers['task.read']({ name: 'haiku' });
  expect(first.text).toBe('Write one.');
  write('tasks/Haiku.md', 'Write two.');
  const save = (text, replaces) => handlers['task.save']({ name: 'haiku', text, replaces });
  await expect(save(task(), first.revision)).rejects.toThrow('changed after you opened it');
  await expect(save(task(), null)).rejects.toThrow('already exists');

  const { revision } = await handlers['task.read']({ name: 'haiku' });
  await expect(save(task('instructions: gone'), revision)).rejects.toThrow('does not exist');
  expect(readFileSync(join(home, 'tasks/Haiku.md'), 'utf8')).toBe('Write two.');
  expect(await save(task(), revision)).toEqual({ revision: 1 });
  expect(await handlers['task.problems']({})).toEqual({ setAside: [] });
});

test('an empty file can be removed', async () => {
  write('tasks/timer.md', '');
  const { revision } = await handlers['task.read']({ name: 'timer' });
  await handlers['task.remove']({ name: 'timer', replaces: revision });
  expect(await handlers['task.problems']({})).toEqual({ setAside: [] });
});
