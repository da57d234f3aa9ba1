import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { tempFolder } from '#test/folders';
import { sampleData } from '#test/sample-data';
import { testHome } from '#test/sayso';
import { startServe } from '#test/serve';

// When one of these fails, change the program and not the fixture: people have homes like it.
const FIXTURES = packagePath('test/fixtures/homes');
const names = readdirSync(FIXTURES).filter((name) => name.endsWith('.tar.br'));

const PARTS = [
  ['settings', ['config', 'get', 'timeZone'], /Europe\/Lisbon/],
  ['keys', ['config', 'get', 'braveKey'], /\(set\)/],
  ['own tasks', ['tasks', 'birds'], /birdwatcher/],
  ['MCP servers', ['mcp', 'list'], /notebook/],
  ['history', ['history'], /kestrels hover.*facing into the wind.*oat milk/s],
  ['receipts', ['receipts'], /list_add.*oat milk.*timer_start/s],
  ['usage', ['usage', '--days', '3660'], /scripted/],
  ['facts and preferences', ['memory', 'list'], /^(?!.*swordfish)(?=.*4711)(?=.*short answers)/s],
  ['imported history, by meaning', ['memory', 'search', 'our boat trip to Norway'], /Tromsø/],
  ['lessons', ['guidance'], /on the feeder/],
  ['Store, with its data', ['store', 'call', 'diary', 'list'], /saw a heron/],
  ['folders', ['folders'], /notes/],
  ['workspaces', ['workspaces'], /notes/],
  ['checkpoints', ['checkpoints', 'show', 'mended'], /roof\.md/],
  ['proposals', ['proposals', 'show'], /\+The roof was mended in May/],
  ['recorded queries', ['evidence', 'replay'], /boiler serviced/],
  ['lists', ['ask', "what's on my shopping list"], /oat milk/],
  ['timers', ['ask', 'how long is left on the timer'], /pasta.*paused|paused.*pasta/is],
  ...sampleData.checks,
];

describe.each(names)('the home of %s', (name) => {
  const unpacked = tempFolder();
  beforeAll(() => {
    const input = brotliDecompressSync(readFileSync(join(FIXTURES, name)));
    execFileSync('tar', ['-x', '-o', '-f', '-', '-C', unpacked], { input });
  });

  describe.each(['as it is', 'from its backup'])('%s', (way) => {
    const home = testHome();
    let served;
    beforeAll(async () => {
      if (way === 'as it is') {
        home.dir = home.env.SAYSO_HOME = join(unpacked, 'home');
      } else {
        if (databaseKinds.includes('server')) home.env.SAYSO_DATABASE_URL = (await newDatabaseLocation('server')).url;
        expect(await home.run(['restore', join(unpacked, 'backup.sayso.tar.gz')])).toMatchObject({ code: 0 });
      }
      served = await startServe({ home });
      return () => served.stop();
    });

    test.each(PARTS)('has its %s', async (_part, args, expected) => {
      const { stdout, stderr } = await home.run(args);
      expect(stdout, stderr).toMatch(expected);
    });

    test('lets its paired device in', async () => {
      const { token } = JSON.parse(readFileSync(join(unpacked, 'device.json'), 'utf8'));
      const response = await served.fetch(
        '/api/turns',
        { text: 'what time is it' },
        { authorization: `Bearer ${token}` },
      );
      expect(response.status).toBe(202);
    });
  });
});
