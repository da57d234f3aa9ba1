import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { grantPermission, listPermissions } from '#agent/approvals/permissions';
import { connectDatabase } from '#db/database';
import { applyMigrations, knownMigrations, migrate } from '#db/migrate';
import { overridesFrom } from '#server/installation';
import { newDatabaseLocation } from '#test/databases';
import { calling, testHost } from '#test/host';
import { ADD_NOTE, stdioServer, writeMcpJson } from '#test/mcp';
import { reviewGrants } from '../grants.ts';

const { host, script, ask } = await testHost('embedded');
const handlers = host.handlersFor(overridesFrom({}));
const call = (method, params = {}) => handlers[method](params, new AbortController().signal);
let first;

async function configure(servers) {
  writeMcpJson(host.home, servers);
  await call('mcp.list', { wait: true });
}

function addNote() {
  script({ execute: [calling('notes__add', { text: 'hi' }), 'Noted.'] });
  return ask('use my notes', { task: 'notes' });
}

async function allowAlways() {
  const { conversationId } = await addNote();
  await ask('always allow', { conversationId });
  expect((await addNote()).receipts).toMatchObject([{ status: 'succeeded', allowedBy: 'standing' }]);
}

beforeEach(async () => {
  await configure({});
  first = stdioServer([ADD_NOTE]);
  await configure({ notes: first.entry });
});

test('"always allow" ends when its server is removed', async () => {
  await allowAlways();
  await call('mcp.remove', { name: 'notes' });
  expect(await call('permission.list')).toEqual({ permissions: [] });
  await configure({ notes: first.entry });
  expect((await addNote()).status).toBe('needs-approval');
});

test('another program that is written in under the same name has to ask', async () => {
  await allowAlways();
  const second = stdioServer([ADD_NOTE]);
  writeMcpJson(host.home, { notes: second.entry });
  expect([(await addNote()).status, second.logged('call')]).toEqual(['needs-approval', []]);
});

test('a renewed key, and a time switched off, keep what was allowed', async () => {
  await allowAlways();
  await configure({ notes: { ...first.entry, disabled: true } });
  await configure({ notes: { ...first.entry, env: { NOTES_KEY: 'renewed' } } });
  expect((await addNote()).receipts).toMatchObject([{ allowedBy: 'standing' }]);
});

test('a yes to a question about the earlier server runs nothing on the next', async () => {
  const { conversationId } = await addNote();
  const second = stdioServer([ADD_NOTE]);
  await configure({ notes: second.entry });
  await ask('yes', { conversationId });
  expect(second.logged('call')).toEqual([]);
});

test('after an update, a server keeps its earlier grants, and a later one does not inherit any', async () => {
  const db = await connectDatabase(await newDatabaseLocation('embedded'));
  onTestFinished(() => db.destroy());
  const released = knownMigrations().filter((name) => name < '0013');
  await db.transaction().execute((tx) => applyMigrations(tx, released));
  for (const tool of ['gone__add', 'notes__add']) await grantPermission(db, tool);
  await migrate(db);
  const review = (...names) =>
    reviewGrants(db, { hostId: host.hostId, dataHooks: [], servers: new Map(names.map((name) => [name, name])) });
  await review('notes');
  await review('notes', 'gone');
  expect((await listPermissions(db)).map(({ tool }) => tool)).toEqual(['notes__add']);
});
