import { Command, Option } from 'commander';
import { expect, test, vi } from 'vitest';
import { addCommands, runs } from './declare.ts';

async function parse(...args: string[]) {
  const action = vi.fn(async (_flags: unknown, _words: unknown) => {});
  const root = new Command()
    .option('--json')
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  runs(root.command('notes').command('find <text...>'), [new Option('--title <text>')], async () => action);
  await root.parseAsync(['notes', 'find', ...args], { from: 'user' });
  return action.mock.calls[0];
}

test.each(['- a bullet', '-5 degrees outside', '--force is what?', '---', '- x=1'])('%j is text', async (text) => {
  expect(await parse('before', text, '--json', 'after', text, '--title=a b')).toEqual([
    { json: true, title: 'a b' },
    ['before', text, 'after', text],
  ]);
});

test('a mistyped option is still refused after such text, unless it follows --', async () => {
  await expect(parse('- a bullet', '--titel=a b')).rejects.toThrow('unknown option');
  expect(await parse('- a bullet', '--', '--titel')).toEqual([{}, ['- a bullet', '--titel']]);
});

test('`list` is the default only as the first command, and a module loads only when one of its commands runs', async () => {
  const actions = { list: vi.fn(async () => {}), create: vi.fn(async () => {}) };
  const load = vi.fn(async () => actions);
  const root = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addCommands(root.command('notes'), load, { list: ['list', ''], create: ['new <name>', ''] });
  addCommands(root.command('apps'), load, { create: ['new <name>', ''], list: ['list', ''] });

  await expect(root.parseAsync(['apps'], { from: 'user' })).rejects.toMatchObject({ code: 'commander.help' });
  expect(load).not.toHaveBeenCalled();
  await root.parseAsync(['notes'], { from: 'user' });
  await root.parseAsync(['apps', 'new', 'tally'], { from: 'user' });
  expect(actions.list.mock.calls).toEqual([[{}]]);
  expect(actions.create.mock.calls).toEqual([[{}, 'tally']]);
});
