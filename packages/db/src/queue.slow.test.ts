import { expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '#runtime/promises';
import { newDatabaseLocation } from '#test/databases';
import { openDatabase } from './database.ts';
import { openQueue } from './queue.ts';

test('a job that is waiting does not hold up the next one', async () => {
  const db = await openDatabase(await newDatabaseLocation('embedded'));
  const released = deferred();
  const begun: string[] = [];
  const queue = await openQueue<'slow'>({
    db,
    concurrency: { slow: 2 },
    handlers: {
      async slow(id) {
        begun.push(id);
        await released.promise;
      },
    },
  });
  onTestFinished(async () => {
    released.resolve();
    await queue.close();
    await db.destroy();
  });

  for (const id of ['a', 'b']) await queue.send(db, { name: 'slow', id });
  queue.wake('slow');
  await vi.waitFor(() => expect(begun.toSorted()).toEqual(['a', 'b']), { timeout: 30_000 });
});
