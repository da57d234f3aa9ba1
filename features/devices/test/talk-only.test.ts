import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { grantPermission, listPermissions } from '#agent/approvals/permissions';
import { openView } from '#agent/devices/view';
import { builtinTool } from '#agent/index';
import { liveAgent } from '#host/live';
import { packagePath } from '#runtime/package-path';
import { databaseKinds } from '#test/databases';
import { calling, testHost } from '#test/host';
import { serveInProcess } from '#test/in-process';
import { ADD_NOTE, stdioServer, writeMcpJson } from '#test/mcp';
import { decodeRecording } from '#voice/audio/decode';
import { toPcm } from '#voice/tts/speech';

const seen = [];
const door = builtinTool({
  name: 'door_move',
  description: 'Open or close the door.',
  input: z.object({ open: z.boolean() }),
  effect: 'change',
  access: 'anyone',
  approval: 'always',
  grantFor: ({ open }) => (open ? 'locks' : undefined),
  async run({ open }, { device }) {
    seen.push({ open, room: device?.room });
    return { say: 'Moved.' };
  },
});
const unmarked = builtinTool({
  name: 'door_log',
  description: 'Who came in.',
  input: z.object({}),
  effect: 'read',
  run: async () => ({ say: 'The plumber came.' }),
});
const t = await testHost(databaseKinds.at(-1), [door, unmarked]);
t.writeTask(
  'door',
  '---\ndescription: Work the door\ntools: ["door_*"]\nexamples: [work the door]\n---\nWork the door.',
);
const served = await serveInProcess(t);
afterAll(served.close);
const owner = served.as();

async function pair(chosen = {}) {
  const { id, token } = await t.host.devices.pair({ name: 'Tablet', talkOnly: true, ...chosen });
  return { id, token, ...served.as(token) };
}
async function listen(token, query = '') {
  const socket = new WebSocket(`${served.url}/ws${query}`, { headers: { authorization: `Bearer ${token}` } });
  const got = [];
  socket.on('message', (data) => got.push(JSON.parse(data)));
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  async function call(method, params = {}) {
    const id = got.length + 1;
    socket.send(JSON.stringify({ id, method, params }));
    return vi.waitUntil(() => got.find((one) => one.id === id));
  }
  return { socket, got, call };
}

test('every method but those that make a request answers 403', async () => {
  const { post, token } = await pair();
  const open = ['turn.submit', 'turn.wait', 'turn.cancel', 'turn.isStop'];
  const closed = Object.keys(t.host.protocol.methods.http).filter((name) => !open.includes(name));
  const { call } = await listen(token);
  for (const name of closed) {
    expect((await post(`/api/${name}`, {})).status, name).toBe(403);
    expect((await call(name)).error.message, name).toMatch(/may only talk/);
  }
  for (const path of ['/metrics', '/api/schema']) expect((await post(path)).status).toBe(403);
});

test("it cannot pass allow, task or another page's call, or reach another's conversation or turn", async () => {
  const [device, other] = [await pair(), await pair()];
  for (const { conversationId, turnId } of [await owner.ask('what time is it'), await other.ask('what time is it')]) {
    const fields = [{ allow: ['door_move'] }, { task: 'door' }, { call: { tool: 'time_now' } }, { session: 'home' }];
    for (const more of [...fields, { conversationId }, { turnId }])
      expect((await device.post('/api/turns', { text: 'hi', ...more })).status, JSON.stringify(more)).toBe(403);
    expect((await device.post(`/api/turns/${turnId}`)).status).toBe(403);
    for (const name of ['wait', 'cancel'])
      expect((await device.post(`/api/turn.${name}`, { turnId })).status).toBe(403);
    const { call } = await listen(device.token);
    for (const params of [{ conversationId }, { allow: ['door_move'] }])
      expect((await call('live.start', params)).error.message).toMatch(/may only talk/);
  }
});

test("it keeps a conversation of its own, which the owner's requests do not join, and cannot switch by asking", async () => {
  const device = await pair();
  const mine = await owner.ask('what is 2 plus 2');
  const [first, second] = [await device.ask('what time is it'), await device.ask('what is 3 plus 3')];
  expect(second.conversationId).toBe(first.conversationId);
  expect(first.conversationId).not.toBe(mine.conversationId);
  expect((await owner.ask('what time is it')).conversationId).toBe(mine.conversationId);
  expect((await device.ask('go back to the previous conversation')).reply).toMatch(/may only talk/);
  const { receipts } = await device.ask('start a new conversation');
  expect((await device.ask('what time is it')).conversationId).toBe(receipts[0].data.conversationId);
});

test('it answers its own question once, and "always allow" grants nothing', async () => {
  const device = await pair({ room: 'Kitchen' });
  t.script({ execute: [calling('door_move', { open: false }), 'Closed.'] });
  const { status, receipts } = await device.ask('work the door');
  expect(status).toBe('needs-approval');
  expect(t.requests[0].tools).not.toContain('door_log');
  const answers = { receiptId: receipts[0].id, answer: 'always' };
  expect((await device.post('/api/turns', { text: 'Yes', answers })).status).toBe(403);
  await device.ask('always allow');
  expect(seen.splice(0)).toEqual([{ open: false, room: 'Kitchen' }]);
  expect(await listPermissions(t.host.db)).toEqual([]);
});

test('a call that needs a grant is refused before any question, until the owner gives it', async () => {
  const device = await pair();
  await grantPermission(t.host.db, 'door_move');
  onTestFinished(() => owner.call('permission.revoke', { tool: 'door_move' }));
  const toolCalls = [
    { name: 'door_move', arguments: { open: true } },
    { name: 'door_log', arguments: {} },
  ];
  t.script({ execute: [{ toolCalls }, 'I may not.'] });
  const { receipts } = await device.ask('work the door');
  expect(receipts.find(({ tool }) => tool === 'door_move')).toMatchObject({
    status: 'refused',
    say: expect.stringMatching(/locks/),
  });
  expect(JSON.stringify([receipts, seen])).not.toMatch(/plumber|room/);

  await owner.call('device.update', { id: device.id, grants: ['locks'], room: 'Hall' });
  t.script({ execute: [calling('door_move', { open: true }), 'Open.'] });
  await device.ask('work the door');
  expect(seen.splice(0)).toEqual([{ open: true, room: 'Hall' }]);
});

test('a device with all access gives its room too', async () => {
  const device = await pair({ talkOnly: false, room: 'Study' });
  t.script({ execute: [calling('door_move', { open: true }), 'Open.'] });
  await device.ask('work the door', { allow: ['door_move'], new: true });
  expect(seen.splice(0)).toEqual([{ open: true, room: 'Study' }]);
});

test('memories and forgetting each need their grant, and what it is told is not learned', async () => {
  const device = await pair();
  await owner.ask('remember that I am allergic to walnuts', { session: 'home' });
  await t.host.memory.learn();
  const promptFor = async (asker, text) => {
    t.script({ execute: ['Hm.'] });
    await asker.ask(text, { new: true });
    return JSON.stringify(t.requests);
  };
  expect(await promptFor(device, 'Is there any food that I am allergic to, would you say?')).not.toContain('walnuts');
  for (const text of ['what do you know about me', 'remember that my name is Eve', 'forget that I am allergic to nuts'])
    expect(await device.ask(text)).toMatchObject({ reply: expect.stringMatching(/personal memories/), modelCalls: 0 });
  await promptFor(device, 'My dog is called Biscuit.');
  await t.host.memory.learn();
  expect(await promptFor(owner, 'What might my dog be called?')).not.toContain('Biscuit');

  await owner.call('device.update', { id: device.id, grants: ['memories'] });
  expect(await promptFor(device, 'Is there any food that I am allergic to, would you say?')).toContain('walnuts');
  expect((await device.ask('forget that I am allergic to walnuts')).reply).toMatch(/make me forget/);
});

test('folders and Codex are refused in one sentence, also when the owner asks in its conversation', async () => {
  const { conversationId } = await (await pair()).ask('what time is it');
  t.script({});
  for (const task of ['files', 'evidence', 'code'])
    expect((await owner.ask('look at the lease', { conversationId, task })).reply).toMatch(/isn't allowed to use/);
  expect(t.requests).toEqual([]);
});

test("it undoes its own changes and nobody else's", async () => {
  const device = await pair({ grants: ['memories'] });
  const { receipts } = await owner.ask('add capers to my shopping list', { session: 'home' });
  await device.ask('add milk to my shopping list');
  t.script({ execute: [calling('undo', { what: 'capers' }), calling('undo', { id: receipts[0].id }), 'No.'] });
  for (const text of ['undo adding capers', 'undo that']) await device.ask(text);
  const { reply } = await device.ask("what's on my shopping list");
  expect(reply).toMatch(/capers/);
  expect(reply).not.toMatch(/milk/);
});

test('it reaches only its own reminders, and its routine has its limits and ends with it', async () => {
  const device = await pair();
  await owner.ask('remind me to call the clinic tomorrow at 9');
  await device.ask('remind me to feed the cat tomorrow at 8');
  const { reply, conversationId } = await device.ask('what are my reminders');
  expect([/cat/.test(reply), /clinic/.test(reply)]).toEqual([true, false]);
  await device.ask('cancel all my reminders');
  expect((await owner.ask('what are my reminders')).reply).toMatch(/clinic/);

  const routine = { tool: 'routine_set', arguments: { request: 'what do you know about me', when: 'every day at 7' } };
  expect((await owner.ask('Set it', { conversationId, call: routine })).reply).toMatch(/personal memories/);
  async function run(text, task, tools) {
    const { turnId } = await t.host.turns.submit({ conversationId, text, task }, t.settings, { routine: { tools } });
    return t.host.turns.wait(turnId);
  }
  expect((await run('what do you know about me', 'memory', ['memory_search'])).reply).toMatch(/personal memories/);
  t.script({ execute: [calling('door_move', { open: false }), 'Closed.'] });
  expect((await run('close it', 'door', ['door_move'])).status).toBe('needs-approval');
  await owner.call('device.revoke', { ids: [device.id] });
  expect((await run('what time is it', 'time', ['time_now'])).error.message).toMatch(/revoked/);
});

test('its socket carries its own turns and timers and nothing else, also when it resumes', async () => {
  const device = await pair();
  const live = await listen(device.token);
  await owner.ask('set a secret timer for 50 minutes');
  await (await pair()).ask('add secret sauce to my shopping list');
  t.host.events.emit({ type: 'announcement', id: '1', kind: 'reminder', conversationId: randomUUID(), text: 'secret' });
  await device.ask('set a pasta timer for 40 minutes');
  await vi.waitUntil(() => live.got.some(({ event }) => event?.timers?.length === 1));
  const resumed = await listen(device.token, `?after=${live.got[0].welcome.cursor}`);
  await resumed.call('timer.list');
  for (const { got } of [live, resumed]) {
    expect(got.some(({ event }) => event?.type === 'turn.ended')).toBe(true);
    expect(JSON.stringify(got)).not.toContain('secret');
  }
});

test('what it says into its microphone goes to its own conversation', async () => {
  const device = await pair();
  const { conversationId } = await device.ask('what time is it');
  await owner.ask('what time is it');
  const { socket, got, call } = await listen(device.token);
  await call('live.start', { replay: true, speak: false });
  const pcm = toPcm(await decodeRecording(packagePath('test/fixtures/audio/milk.wav')));
  for (let at = 0; at < pcm.length; at += 8000) socket.send(pcm.subarray(at, at + 8000));
  await call('live.finish');
  const { result } = got.find(({ event }) => event?.type === 'turn.ended').event;
  expect(result).toMatchObject({ conversationId, receipts: [{ tool: 'list_add', status: 'succeeded' }] });
});

test('only its own timer rings in its live session, and is silenced there', async () => {
  const device = await pair();
  const view = await openView(t.host, device.id);
  onTestFinished(view.close);
  const [own, all] = [{ view }, {}].map((caller) => liveAgent(t.host, () => t.settings, caller).alarms);
  await owner.ask('set a tea timer for 1 second');
  await device.ask('set an egg timer for 1 second');
  await vi.waitUntil(() => all.ringing().length === 2);
  expect(own.ringing()).toMatchObject([{ label: 'egg timer' }]);
  await own.dismiss();
  expect(all.ringing()).toMatchObject([{ label: 'tea timer' }]);
  await all.dismiss();
});

test("an MCP server's tools need a grant, and still ask", async () => {
  const device = await pair();
  writeMcpJson(t.host.home, { notes: stdioServer([ADD_NOTE]).entry });
  await owner.call('mcp.list', { wait: true });
  const { conversationId } = await device.ask('what time is it');
  t.script({ execute: [calling('notes__add', { text: 'hi' }), 'Noted.'] });
  const note = () => owner.ask('use my notes', { conversationId, task: 'notes' });
  expect([(await note()).reply, t.requests]).toEqual([expect.stringMatching(/connected servers/), []]);
  await owner.call('device.update', { id: device.id, grants: ['servers'] });
  expect((await note()).status).toBe('needs-approval');
  expect((await device.ask('yes')).receipts).toMatchObject([{ tool: 'notes__add', status: 'succeeded' }]);
});

test('an invitation pairs one talk-only device, and a device that is made talk-only loses its open socket', async () => {
  const { code } = await owner.call('device.invite', { room: 'Den' });
  const logIn = () => owner.post('/login', { code, name: 'Old phone' });
  const { token, ...rest } = await (await logIn()).json();
  expect([rest, (await logIn()).status]).toEqual([{}, 401]);
  expect(await t.host.devices.identify(token)).toMatchObject({ talkOnly: true, room: 'Den', name: 'Old phone' });

  const tablet = await pair({ talkOnly: false });
  const closed = once((await listen(tablet.token)).socket, 'close');
  await owner.call('device.update', { id: tablet.id, talkOnly: true });
  expect((await closed)[0]).toBe(1012);
  expect((await tablet.post('/api/settings.list', {})).status).toBe(403);
});
