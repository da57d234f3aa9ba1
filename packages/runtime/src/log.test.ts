import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { SaysoError } from '#protocol/errors';
import { tempFolder } from '#test/folders';
import { configureLog, log, logFailure } from './log.ts';
import { boundedFile } from './log-file.ts';
import { packagePath } from './package-path.ts';

let lines: string[];
beforeEach(() => {
  lines = [];
  configureLog({ level: 'info', sink: (line) => lines.push(line) });
});

test('a line is JSON, and says where and what kind of error without its message', () => {
  const cause = Object.assign(new Error('Key (text)=(my diary) already exists'), {
    severity: 'ERROR',
    code: '23505',
    table: 'texts',
    detail: 'my diary',
  });
  logFailure('saving failed')(new SaysoError('database', 'my diary', { cause }));
  expect(lines.join()).not.toContain('diary');
  expect(JSON.parse(lines.join())).toMatchObject({
    level: 'error',
    message: 'saving failed',
    error: {
      type: 'SaysoError',
      code: 'database',
      frames: expect.arrayContaining([expect.stringMatching(/^packages\/runtime\/src\/log\.test\.ts:\d+/)]),
      cause: { code: '23505', table: 'texts' },
    },
  });
});

test('no part of a thrown value carries text into the log', () => {
  const around = fc.oneof(fc.string(), fc.constantFrom('\n', '\n    at ', ` (${packagePath('a.js')}:1:1)\n`));
  fc.assert(
    fc.property(around, around, (before, after) => {
      const text = `${before}planted${after}`;
      const loaded = Object.assign(new Error(text, { cause: text }), { name: text, code: text, table: text });
      const reworded = Object.assign(new Error(text), { message: 'other words' });
      for (const error of [text, { message: text }, loaded, reworded, new AggregateError([loaded], text)])
        log.error('failed', { error, turnId: text });
      expect(lines.splice(0).join()).not.toContain('planted');
    }),
    { seed: 1 },
  );
});

test('lines below the level are dropped', () => {
  log.debug('one');
  log.info('two', { count: 2, kind: 'written' });
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ message: 'two', count: 2, kind: 'written' }]);
});

test('a log file and its predecessor stay within the bound, and keep the newest lines', () => {
  const path = join(tempFolder(), 'host.log');
  const append = boundedFile(path, 100);
  for (let number = 0; number < 500; number++) append(`line ${number}\n`);
  for (const file of [path, `${path}.1`]) expect(statSync(file).size).toBeLessThanOrEqual(100);
  expect(readFileSync(`${path}.1`, 'utf8') + readFileSync(path, 'utf8')).toMatch(/line 490\n(line 49\d\n){9}$/);
  expect(statSync(`${path}.1`).mode & 0o077).toBe(0);
});
