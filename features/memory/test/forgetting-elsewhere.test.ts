import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { testHost } from '#test/host';
import { writeTree } from '../../../bench/workspaces/tree.ts';

const t = await testHost('embedded');
const { db, workspaces } = t.host;
const api = t.host.handlersFor(t.overrides);
async function reply(text: string): Promise<string> {
  const result = await t.ask(text, {}, { learnFacts: 'off' });
  expect(result.error).toBeUndefined();
  return result.reply;
}
const stored = async (word: string): Promise<number> =>
  (await sql`select from blobs where position(convert_to(${word}, 'UTF8') in bytes) > 0`.execute(db)).rows.length;

async function propose(name: string, text: string) {
  const { folder } = await api['folder.add']({ path: writeTree(tempFolder(), { 'a.txt': 'a' }), name });
  const { id, dir } = await workspaces.open({ conversationId: null, task: 'files', configuration: '', folder });
  writeTree(dir, { 'notes.txt': `Hello.\n${text}\n`, 'odd.bin': Buffer.from([0xff, 0xfe]) });
  const { proposal } = await workspaces.conclude({ workspaceId: id, summary: 'Notes.' });
  return { dir, digest: proposal.digest };
}

test("forgetting erases a closed proposal's files, and an open one's once the user agrees", async () => {
  t.script({});
  await reply('Remember that my café locker code is 4711');
  const closed = await propose('old', 'My café locker code is 4711.');
  await api['proposal.discard']({ digest: closed.digest });
  const open = await propose('new', 'Note that my café locker code is 4711.');

  expect(await reply('Forget my café locker code')).toContain('It also appears in a proposal for new, as "Note that');
  expect(await stored('4711')).toBe(1);
  await expect.poll(() => existsSync(closed.dir)).toBe(false);
  expect(await reply('yes')).toBe("I've erased that too.");
  expect(await stored('4711')).toBe(0);
  await expect.poll(() => existsSync(open.dir)).toBe(false);
});

test('forgetting names the Store whose data still holds the words, and no other', async () => {
  t.script({});
  await sql`insert into stores (name) values ('notebook'), ('other')`.execute(db);
  await sql`
    insert into store_data values ('notebook', 0, 'n/1', '{"title":"safe code","body":"9182"}'),
      ('other', 0, 'n/1', '{"title":"safe journey"}')`.execute(db);
  await reply('Remember that my safe code is 9182');
  expect(await reply('Forget my safe code')).toMatch(
    /It is still in the data of the Store notebook, which I leave for you to change\.$/,
  );
});
