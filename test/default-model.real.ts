import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { testHome } from '#test/sayso';

// No key and no setting, so the default model answers. One home serves every test, since the model reads its prefixes once.
const home = testHome({ SAYSO_LOCAL_MODEL: undefined });
const prefixes = join(home.dir, 'cache', 'prefixes');
const ask = async (...args) => (await home.run(['ask', '--json', ...args])).lines[0];
const calls = ({ receipts }) => receipts.map(({ tool, arguments: input }) => [tool, input.seconds]);

test('a loose request is one call, with the length worked out by code', async () => {
  const result = await ask('Buzz me when ninety minutes are up');
  expect(calls(result)).toEqual([['timer_start', 5400]]);
  expect(result).toMatchObject({ status: 'completed', reply: 'One hour and thirty minutes, starting now.' });
});

test('a follow-up makes a call of its own, and does not copy the last reply', async () => {
  await ask('--new', 'Set a noodle timer for 4 minutes');
  expect(calls(await ask('and nine for the dumplings'))).toEqual([['timer_start', 540]]);
});

test('a request not to act changes nothing', async () => {
  const { status, receipts, reply } = await ask('--new', "Whatever you do, don't start a timer for the pizza");
  expect([status, receipts]).toEqual(['completed', []]);
  expect(reply).not.toMatch(/tool_call|\{|\|\|/);
});

test('a spoken question is answered after a restart, and forgetting keeps the saved prefixes', async () => {
  await ask('cancel all my timers');
  await home.stop();
  const { lines, stderr } = await home.run([
    'voice-turn',
    '--json',
    '--new',
    packagePath('test/fixtures/audio/capital.wav'),
  ]);
  expect(lines[0].reply).toContain('Paris');
  expect(stderr).not.toContain('reading its instructions');

  const saved = readdirSync(prefixes).map((name) => join(prefixes, name));
  expect(saved.length).toBeGreaterThan(0);
  await ask('remember that my locker code is 4417');
  await ask('forget my locker code');
  await home.stop();
  // One may have been half written when it was listed.
  expect(saved.some((path) => existsSync(path))).toBe(true);
});
