import { expect, test } from 'vitest';
import { databaseKinds, testDatabase } from '#test/databases';
import { importTask, importTasks, taskAt } from './revisions.ts';

test.each(databaseKinds)('tasks imported together get a new revision only where they changed (%s)', async (kind) => {
  const db = await testDatabase(kind);
  const task = (name, digest) => ({ name, digest });
  await importTasks(db, [task('a', '1'), task('b', '1')]);
  const tasks = [task('a', '1'), task('b', '2'), task('c', '1')];
  for (const found of await Promise.all([importTasks(db, tasks), importTasks(db, tasks.toReversed())])) {
    expect(Object.fromEntries(found)).toEqual({ a: 1, b: 2, c: 1 });
  }
  expect(await taskAt(db, { name: 'b', revision: 1 })).toEqual(task('b', '1'));
  expect(await importTask(db, task('b', '1'))).toBe(3);
});
