import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { installation, overridesFrom } from '#server/installation';
import { databaseKinds } from '#test/databases';
import { FEES, folderWith, LEASE, PETS } from '#test/evidence';
import { calling, testHost } from '#test/host';

const protocol = await installation.loadProtocol();
const { host, script, ask, requests } = await testHost(databaseKinds.at(-1));
const handlers = host.handlersFor(overridesFrom({}));
const call = (name, params) =>
  handlers[name](protocol.methods.privateSocket[name].params.parse(params), new AbortController().signal);

const STUDY = '# Sleep\n\n## Finding\n\nNaps improved recall.\n\n## Method\n\nIt followed 640 adults.\n';
const searching = (query) => calling('document_search', { query });
const filesIn = ({ receipts }) => receipts.flatMap(({ data }) => data.passages.map(({ file }) => file));
const SMALL = { contextTokens: 4096 };

async function register(files, name = 'notes') {
  const path = folderWith(files);
  await call('folder.add', { path, name });
  onTestFinished(() => call('folder.remove', { folder: name }));
  return path;
}

test('with no folder, the reply says how to add one', async () => {
  script({ execute: [searching('pets'), 'I cannot tell.'] });
  const { task, reply } = await ask('What does my lease say about pets?');
  expect([task, reply]).toEqual(['evidence', expect.stringContaining('Folders page')]);
});

test('the model searches, and its answer gets a source, is outside text and goes stale with its file', async () => {
  const dir = await register({ 'lease.md': LEASE, 'fees.md': FEES });
  script({
    execute: [searching('the word consent in my documents'), 'Pets need written permission, or "Snakes are fine".'],
  });
  const turn = await ask('Search my documents for the word deposit');
  expect(turn).toMatchObject({ status: 'completed', task: 'evidence' });
  expect(turn.reply).toBe(
    'Pets need written permission, or Snakes are fine.\n\nSource: lease.md. This wording is my own, and not in your files: Snakes are fine.',
  );
  expect(requests[0].system).toContain('notes');
  expect(requests[1].toolResults[0]).toContain(PETS);
  expect(requests[1].toolResults[0]).not.toContain(dir);
  const { rows } = await sql`select outside from receipts where id = ${turn.receipts[0].id}`.execute(host.db);
  expect(rows).toEqual([{ outside: true }]);

  const outdated = async () =>
    (await Promise.all(host.features.map((one) => one.outdatedTurns?.([turn.turnId], host.db) ?? []))).flat();
  writeFileSync(join(dir, 'fees.md'), 'No fees.\n');
  expect(await outdated()).toEqual([]);
  writeFileSync(join(dir, 'lease.md'), 'Pets are welcome.\n');
  expect(await outdated()).toEqual([turn.turnId]);
});

test('a follow-up that shares no word with the file is shown it again', async () => {
  const others = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7].map((n) => [`party${n}.md`, `Many people were in room ${n}.\n`]),
  );
  await register({ 'study.md': STUDY, ...others });
  script({ execute: [searching('naps'), 'They improved recall.', searching('how many people'), '640 adults.'] });
  await ask('What do my notes say about naps?');
  const turn = await ask('and how many people were in it?');
  expect(turn.reply).toBe('640 adults.\n\nSource: study.md.');
});

test('"nothing found" needs a search, and names what could not be read', async () => {
  await register({ 'lease.md': LEASE, 'scan.pdf': '%PDF-1.7 and no more' });
  script({ execute: ['There is nothing.', searching('lasagne'), 'I found no recipe.'] });
  const { reply } = await ask('What do my notes say about the kitchen renovation?');
  expect(reply).toBe('I found no recipe.\n\nI could not read scan.pdf (damaged).');
});

test('a folder that has moved is named beside what the others hold', async () => {
  const [, moved] = [await register({ 'lease.md': LEASE }), await register({ 'fees.md': FEES }, 'bills')];
  renameSync(moved, `${moved}-old`);
  script({ execute: [searching('rent'), 'It is $1,450.'] });
  expect((await ask('What do my notes say about the rent?')).reply).toContain(
    `can't read the folder bills at ${moved}`,
  );
});

test('a summary is shown every file, and says when that was only the start', async () => {
  const files = Object.fromEntries(
    ['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}.md`, `About ${name}. ${'More words. '.repeat(99)}`]),
  );
  await register(files);
  script({ execute: [calling('document_list', {}), 'They are letters.'] });
  const turn = await ask('Summarise my notes', {}, SMALL);
  expect(filesIn(turn)).toEqual(Object.keys(files));
  expect(JSON.parse(requests[1].toolResults[0])).not.toHaveProperty('cut');
  expect(turn.reply).toContain('I read only the start of 5 files.');
});

test('with little room, a list that is asked for a subject searches instead', async () => {
  await register({ 'study.md': STUDY, 'fees.md': FEES });
  script({ execute: [calling('document_list', { folder: 'naps' }), 'I looked.'] });
  const first = await ask('What do my notes say about naps?', {}, SMALL);
  expect([filesIn(first)[0], first.receipts[0].say]).toEqual(['study.md', expect.stringContaining('nearest')]);
});

test('a long file is read in parts that add up to it, and searched down to its sentence', async () => {
  const lines = Array.from({ length: 200 }, (_, n) => (n === 120 ? 'The plumber came.' : `Day ${n} was “calm”.`));
  await register({ 'home/Diary 2024.txt': lines.join('\n'), 'fees.md': FEES });
  const read = async (part) => {
    script({ execute: [calling('document_read', { file: 'diary', part }), 'Calm.'] });
    return ask('read my diary', { task: 'evidence' }, SMALL);
  };
  const first = await read(1);
  expect(first.reply).toContain('I read only part of home/Diary 2024.txt.');
  const parts = [first];
  while (parts.length < Number(/of (\d+) of/.exec(first.receipts[0].say)[1])) parts.push(await read(parts.length + 1));
  expect(parts.map(({ receipts }) => receipts[0].data.passages[0].text).join('')).toBe(lines.join('\n'));

  script({ execute: [searching('plumber'), 'He came.'] });
  const { passages, forClients } = (await ask('plumber?', { task: 'evidence' }, SMALL)).receipts[0].data;
  const { startLine, endLine } = forClients.places[0];
  expect(passages[0].text).toContain('The plumber came.');
  expect(passages[0].text).toBe(lines.slice(startLine - 1, endLine).join('\n'));
});

test('a name reaches no secret and nothing outside the folder', async () => {
  const elsewhere = folderWith({ 'diary.md': 'Dear diary.\n' });
  await register({ 'fees.md': FEES, '.env': 'KEY=hunter2\n' });
  const toolCalls = ['.env', join(elsewhere, 'diary.md')].map((file) => ({
    name: 'document_read',
    arguments: { file },
  }));
  script({ execute: [{ toolCalls }, 'No.'] });
  const { receipts } = await ask('read those', { task: 'evidence' });
  expect(receipts.map(({ say }) => say.slice(0, 17))).toEqual(['No file is called', 'No file is called']);
  expect(JSON.stringify(receipts)).not.toMatch(/hunter2|Dear diary/);
});

test('what was found goes into a list in the same attempt', async () => {
  await register({ 'fees.md': FEES });
  const adding = calling('list_add', { list: 'shopping', items: ['key'] });
  script({ execute: [searching('lost key'), adding, 'A key costs $30, and it is on your list.'] });
  const turn = await ask('Search my documents for what a lost key costs, and add a key to my shopping list');
  expect(turn.receipts.map(({ tool, status }) => `${tool} ${status}`)).toEqual([
    'document_search succeeded',
    'list_add succeeded',
  ]);
});

test('a dropped file, sent in pieces, takes the questions and nothing else', async () => {
  const target = script({ execute: [searching('boat'), 'The ferry leaves at noon.'] });
  const { conversationId } = await call('conversation.open', target);
  const upload = (name, text) => {
    const file = { conversationId, uploadId: randomUUID(), name, bytes: text.length };
    return (offset, end) => call('evidence.dropped.upload', { ...file, offset, data: btoa(text.slice(offset, end)) });
  };
  const piece = upload("Ann's $(trip).txt", 'The ferry leaves at noon.\n');
  await expect(piece(10)).rejects.toThrow('is missing');
  for (const _ of ['once', 'again']) expect(await piece(0, 10)).toEqual({ file: null });
  expect(await piece(10)).toEqual({ file: { name: "Ann's $(trip).txt", bytes: 26 } });

  const turn = await ask('When does the boat go?');
  expect(turn.reply).toBe("The ferry leaves at noon.\n\nSource: Ann's $(trip).txt.");
  expect((await ask('What time is it?')).task).toBe('time');
  expect((await ask('How are you?')).task).toBe('converse');
  const [place] = turn.receipts[0].data.forClients.places;
  expect((await call('evidence.source.read', place)).text).toBe('The ferry leaves at noon.');

  await call('evidence.dropped.remove', { conversationId });
  await expect(call('evidence.source.read', place)).rejects.toThrow('is gone');
  await expect(upload('scan.pdf', '%PDF-1.7 and no more')(0)).rejects.toThrow("I can't read scan.pdf (damaged)");
  expect(() => upload('../lease.md', 'text')(0)).toThrow('without a folder');
  expect(await call('evidence.dropped.get', { conversationId })).toEqual({ file: null });
});
