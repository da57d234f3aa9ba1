import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { databaseKinds, testDatabase } from '#test/databases';
import { overlay } from './overlay.ts';
import { openSnapshot } from './snapshot.ts';

const key = fc.string({
  unit: fc.constantFrom('a', 'B', '/', '%', '"', '\\', 'é', '\uffee', '😀'),
  minLength: 1,
  maxLength: 2,
});
const writes = fc.array(fc.tuple(key, fc.option(fc.json({ maxDepth: 1 }), { freq: 3 })), {
  maxLength: 25,
  size: 'max',
});
const range = fc.record(
  {
    prefix: fc.constantFrom('', '', 'a', '%', '😀'),
    after: key,
    limit: fc.integer({ min: 1, max: 5 }),
    reverse: fc.boolean(),
  },
  { requiredKeys: ['prefix'] },
);

describe.each(databaseKinds)('%s', (kind) => {
  test('a call reads its own writes exactly as it will once they are committed, and the size stays true', async () => {
    const db = await testDatabase(kind);
    await db.insertInto('stores').values({ name: 'kept' }).execute();
    const open = () => openSnapshot(db, { store: 'kept', version: 0 });
    const model = new Map();
    const property = fc.asyncProperty(writes, range, async (changes, wanted) => {
      const snapshot = open();
      const data = overlay(snapshot);
      for (const [name, value] of changes) {
        data.set(name, value);
        if (value === null) model.delete(name);
        else model.set(name, value);
      }
      const before = await data.list(wanted);
      await snapshot.commit(data.writes);
      expect(await open().list(wanted)).toEqual(before);
      expect(new Map((await open().list({ prefix: '' })).map((row) => [row.key, row.value]))).toEqual(model);
      const { bytes } = await db.selectFrom('stores').select('bytes').executeTakeFirstOrThrow();
      expect(bytes).toBe(Buffer.byteLength([...model].flat().join('')));
    });
    await fc.assert(property, { seed: 8, numRuns: 60 });
  });
});
