import { chmodSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { readTree, writeTree } from '../../../bench/workspaces/tree.ts';
import { reversed, versionOf } from '../version.ts';
import { check, removeEmpty, restore, swap } from './swap.ts';

/** The process "dies" at the step that takes this below zero. Flushes are skipped, to be quick. */
const life = vi.hoisted(() => ({ steps: Number.POSITIVE_INFINITY }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const mortal =
    (step) =>
    (...input) => {
      if (--life.steps < 0) throw new Error('killed');
      return step(...input);
    };
  return {
    ...fs,
    fsyncSync() {},
    writeFileSync: mortal((path, content, options) => fs.writeFileSync(path, content, { ...options, flush: false })),
    ...Object.fromEntries(['renameSync', 'mkdirSync', 'rmdirSync'].map((name) => [name, mortal(fs[name])])),
  };
});

function within(steps, work) {
  life.steps = steps;
  try {
    work();
    return true;
  } catch (error) {
    if (!error.message.includes('killed')) throw error;
    return false;
  } finally {
    life.steps = Number.POSITIVE_INFINITY;
  }
}

function planned(before, after, root = realpathSync(writeTree(tempFolder(), before))) {
  const blobs = new Map();
  function version(text) {
    if (text === undefined) return null;
    blobs.set(versionOf(Buffer.from(text)).digest, Buffer.from(text));
    return versionOf(Buffer.from(text));
  }
  const changes = Object.keys({ ...before, ...after })
    .filter((path) => before[path] !== after[path])
    .map((path) => ({ path, before: version(before[path]), after: version(after[path]) }));
  const { madeDirs, modes } = check({ root, changes });
  return { root, changes, blobs, madeDirs, originalModes: modes, modes: [], stage: tempFolder() };
}

const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const tree = fc
  .dictionary(path, fc.constantFrom('', 'one', 'two\r\n'), { maxKeys: 6 })
  .map((files) =>
    Object.fromEntries(
      Object.entries(files).filter(([one]) => !Object.keys(files).some((other) => other.startsWith(`${one}/`))),
    ),
  );
const filesIn = (root) => Object.fromEntries(Object.entries(readTree(root)).filter(([name]) => !name.endsWith('/')));

test('a write cut short at any step is restored exactly, even when the restore is cut short too', () => {
  fc.assert(
    fc.property(tree, tree, fc.nat(25), fc.nat(10), (before, after, dies, diesAgain) => {
      const plan = planned(before, after);
      if (within(dies, () => swap(plan))) expect(filesIn(plan.root)).toEqual(after);
      within(diesAgain, () => restore(plan));
      restore(plan);
      expect(readTree(plan.root)).toEqual(before);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('undoing gives back the same files and folders', () => {
  fc.assert(
    fc.property(tree, tree, (before, after) => {
      const plan = planned(before, after);
      swap(plan);
      swap({ ...plan, changes: reversed(plan.changes), stage: tempFolder() });
      removeEmpty({ root: plan.root, dirs: plan.madeDirs });
      expect(readTree(plan.root)).toEqual(before);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a file's permissions outlast its change, and its deletion and return", () => {
  const before = { changed: 'one', deleted: 'one' };
  const root = realpathSync(writeTree(tempFolder(), before));
  for (const name of Object.keys(before)) chmodSync(join(root, name), 0o600);
  const plan = planned(before, { changed: 'two' }, root);
  swap(plan);
  expect(statSync(join(root, 'changed')).mode & 0o777).toBe(0o600);
  swap({ ...plan, changes: reversed(plan.changes), modes: plan.originalModes, stage: tempFolder() });
  expect(statSync(join(root, 'deleted')).mode & 0o777).toBe(0o600);
});

test('an edit made after the check is kept', () => {
  const plan = planned({ a: 'one', b: 'one' }, { a: 'two', b: 'two' });
  writeFileSync(join(plan.root, 'b'), 'mine');
  expect(() => swap(plan)).toThrow('b has changed');
  restore(plan);
  expect(readTree(plan.root)).toEqual({ a: 'one', b: 'mine' });
});

test('a restore that would overwrite a later edit says so, and restores the rest', () => {
  const plan = planned({ a: 'one', b: 'one' }, { a: 'two', b: 'two' });
  swap(plan);
  writeFileSync(join(plan.root, 'a'), 'mine');
  expect(() => restore(plan)).toThrow('I could not put back a');
  expect(readTree(plan.root)).toEqual({ a: 'mine', b: 'one' });
  expect(readTree(plan.stage)['old-0']).toBe('one');
});
