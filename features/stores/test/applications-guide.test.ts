import { exec } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { lexer } from 'marked';
import { expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';
import { middayZone } from '#test/midday';
import { startServe } from '#test/serve';

test('the guide works as written: a block under a path is that file, and a comment is what its command prints', async () => {
  const [cwd, bin] = [tempFolder(), tempFolder()];
  symlinkSync(packagePath('bin/sayso.js'), join(bin, 'sayso'));
  const served = await startServe({ env: { SAYSO_TIME_ZONE: middayZone() } });
  const env = { ...served.home.env, PATH: bin + delimiter + process.env.PATH };
  const blocks = lexer(readFileSync(packagePath('docs/guide/making-a-store.md'), 'utf8')).filter(
    ({ type }) => type !== 'space',
  );

  for (const [index, { type, lang, text }] of blocks.entries()) {
    if (type !== 'code') continue;
    if (lang !== 'sh') {
      writeFileSync(join(cwd, /^`(.+)`$/.exec(blocks[index - 1].text)[1]), `${text}\n`);
      continue;
    }
    for (const line of text.split('\n')) {
      const { stdout } = await promisify(exec)(line, { cwd, env });
      expect(stdout, line).toContain(line.split('# ')[1] ?? '');
    }
  }
  const { stores } = await served.client().call('store.list', {});
  expect(stores).toMatchObject([{ name: 'water', state: 'live', hasPanel: true }]);
});
