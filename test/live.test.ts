import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { openConversation } from '#agent/conversations/conversations';
import { readTurns } from '#agent/conversations/results';
import { liveAgent } from '#host/live';
import { deferred } from '#runtime/promises';
import { calling, testHost } from '#test/host';
import { scriptedUser, WORD_MS } from '#test/live';
import { roomUser } from '#test/live-room';

const added = [];
const slow = deferred();
const tool = (name, fields) => ({
  kind: 'external',
  name,
  description: name,
  input: z.object({ text: z.string() }),
  ...fields,
});
const host = await testHost('embedded', [
  tool('notes__add', {
    effect: 'change',
    approval: 'always',
    run: async ({ text }) => ({ say: `Saved as note ${added.push(text)}.` }),
  }),
  tool('notes__find', { effect: 'read', approval: 'after-outside-text', run: () => slow.promise }),
]);
host.writeTask('notes', '---\ndescription: Keep notes\ntools: ["notes__*"]\n---\nKeep notes.');
const agent = liveAgent(host.host, () => host.settings);

const COUNT =
  'One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty.';
const ended = () => host.events.filter((event) => event.type === 'turn.ended').map(({ result }) => result);
const type = (text, task = 'converse') => host.ask(text, { task });

/** Starts a scenario in a conversation that exists, as the panel's does. */
async function conversation(scripts) {
  const { session } = host.script(scripts);
  await openConversation(host.host.db, { session });
  return { session, conversationId: await agent.findConversation({ session }) };
}

/** The call is chosen by what has been saved, since requests that are prepared and discarded also reach the model. */
function savingANote() {
  added.length = 0;
  const add = calling('notes__add', { text: 'now or never, go ahead' });
  return { execute: [({ tools }) => (added.length > 0 ? 'Saved.' : tools.includes('notes__add') ? add : 'Hm.')] };
}

describe('a live session with the real agent', () => {
  const join = async (scripts, start) => scriptedUser(agent, { ...(await conversation(scripts)), ...start });

  test('an interrupted count shows what was heard, to the history and to the next turn', async () => {
    const user = await join({ execute: [COUNT, 'Paris.'] });
    const { turnId } = await type('Count to twenty.');
    await user.pass(4 * WORD_MS);
    await user.say('What is the capital of France?');
    await user.until(() => ended().length === 2);
    const [{ reply, heard }] = await readTurns(host.host.db, { turnId });
    expect(reply.slice(0, heard)).toBe('One, two, three, four,');
    expect(host.events).toContainEqual(expect.objectContaining({ type: 'turn.interrupted', turnId, heard }));
    expect(host.requests.at(-1).messages[1].text).toBe(
      'One, two, three, four, [The user interrupted here, and did not hear the rest.]',
    );
  });

  test('a tool that succeeded just before an interruption stays known, and does not run again', async () => {
    const user = await join({
      execute: [calling('list_add', { list: 'picnic', items: ['plums'] }), `Listen. ${COUNT}`, 'Yes, it worked.'],
    });
    await type('We could do with plums for the picnic.', 'list');
    await user.pass(2 * WORD_MS);
    await user.say('Tell me, did that work?');
    await user.until(() => ended().length === 2);
    const { body } = host.requests.findLast(({ purpose }) => purpose === 'execute');
    expect(user.controls()).toContain('speech.cancel');
    expect(JSON.stringify(body.messages)).toMatch(/list_add.*plums.*succeeded/);
    expect(ended().flatMap(({ receipts }) => receipts.map(({ tool }) => tool))).toEqual(['list_add']);
  });

  test('says that a turn failed', async () => {
    const user = await join({ execute: [{ status: 401 }] });
    expect((await type('Hello there, how are you?')).status).toBe('failed');
    await user.until(() => user.hasSpoken(1));
    expect(user.spoken.join(' ')).toMatch(/^Sorry/);
  });

  test('follows a switch of conversation', async () => {
    const user = await join({ execute: ['Paris.'] }, { speak: false });
    await user.say('Start a new conversation.');
    await user.until(() => ended().length === 1 && user.hasSpoken(0));
    await user.say('What is the capital of France?');
    await user.until(() => ended().length === 2);
    expect(ended()[1].conversationId).toBe(ended()[0].receipts[0].data.conversationId);
    expect(ended()[1].conversationId).not.toBe(ended()[0].conversationId);
    expect(user.spoken).toEqual([]);
  });

  test("neither an early yes nor the question's echo approves, and the user's yes then does", async () => {
    const user = await join(savingANote());
    user.begin();
    expect((await type('Note it.', 'notes')).status).toBe('needs-approval');
    await user.end('Yes, go ahead.');
    await user.until(() => user.hasSpoken(1));
    await user.pass(800);
    await user.say('Go ahead.');
    await user.session.finish();
    expect([added, user.requests()]).toEqual([[], []]);
    await user.say('Yes, go ahead.');
    await user.until(() => user.hasSpoken(2));
    expect(added).toHaveLength(1);
  });

  test.each([
    ['Yes, go ahead.', 'awaiting-approval', true],
    ['No.', 'awaiting-approval', false],
    ['Another try.', 'uncertain', true],
    ['It happened.', 'uncertain', false],
  ])('whether "%s" would run a call that is %s', (text, status, expected) => {
    expect(agent.approves(text, { id: 'call', status, at: new Date().toISOString() })).toBe(expected);
  });

  test('the result of a slow tool is announced at a pause', async () => {
    const user = await join({ execute: [calling('notes__find', { text: 'boiler' }), 'It was serviced in May.'] });
    const result = type('Find it.', 'notes');
    await user.until(() => user.hasSpoken(1));
    user.session.press(true);
    slow.resolve({ say: 'May.' });
    await result;
    await user.until(() => host.events.some((event) => event.type === 'announcement'));
    await user.pass(5000);
    expect(user.seen('speech.end')).toHaveLength(1);
    user.session.press(false);
    await user.until(() => user.hasSpoken(2));
    expect(user.spoken.at(-1)).toMatch(/serviced in May/);
  });
});

describe('a live session with the real models', () => {
  const SPEAKERS = { echoGain: 0.5, delayMs: 100, reverbMs: 300 };

  async function join(scripts, { mode, ...room } = {}) {
    const start = { ...(await conversation(scripts)), ...(mode && { mode }) };
    const user = await roomUser(host, { agent, start, ...room });
    // The echo guard measures the room's noise before anything is played.
    await user.pass(300);
    return user;
  }

  test('answers a spoken question aloud, with one model call', async () => {
    const start = host.script({ execute: ['The capital of France is Paris.'] });
    const user = await roomUser(host, { agent, start });
    await user.say('What is the capital of France?');
    await user.until(() => user.hasSpoken(1));
    expect(user.requests()).toEqual([expect.stringMatching(/capital of France/i)]);
    expect(user.states()).toEqual(['listening', 'hearing', 'thinking', 'speaking', 'listening']);
    expect(user.room.playedSeconds()).toBeGreaterThan(1);
    expect(ended()[0].modelCalls).toBe(1);
  });

  test('its own reply in the microphone is no interruption and no turn, though it names the wake word', async () => {
    const reply = 'Jarvis, set a timer for five minutes. Shall I do that? Say yes.';
    const user = await join({ execute: [reply] }, { mode: 'wake', ...SPEAKERS });
    await type('What did I say?');
    await user.until(() => user.hasSpoken(1));
    await user.pass(1500);
    await user.session.finish();
    expect(user.events.map((event) => event.type).filter((name) => name !== 'live.state')).toEqual(['speech.end']);
    expect(user.states()).not.toContain('hearing');
  });

  test('on speakers, a reply goes on after "all right", and "stop" stops it and is no turn', async () => {
    const user = await join({ execute: [COUNT] }, SPEAKERS);
    await type('Count to twenty.');
    await user.until(() => user.room.playedSeconds() > 1.5);
    await user.say('All right, all right.');
    await user.until(() => user.seen('speech.resume').length > 0 && user.room.playedSeconds() > 3);
    await user.say('Please stop.');
    await user.until(() => user.seen('live.control').length > 0);
    expect(user.controls()).toEqual(['speech.pause', 'speech.resume', 'speech.pause', 'speech.cancel']);
    expect(user.requests()).toEqual([]);
  });

  test("on speakers, the question's echo does not approve a call, and the user's yes does", async () => {
    const user = await join(savingANote(), SPEAKERS);
    expect((await type('Note it.', 'notes')).status).toBe('needs-approval');
    await user.until(() => user.hasSpoken(1));
    await user.pass(1500);
    expect([added, user.requests()]).toEqual([[], []]);
    await user.say('Yes, go ahead.');
    await user.until(() => user.hasSpoken(2));
    expect(added).toHaveLength(1);
  });

  test('"set a timer for five minutes", a pause, "and thirty seconds" is one timer of that length', async () => {
    // A timer can be added to in this way for ten seconds, which a busy machine may take over the second part.
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const user = await join({});
    await user.say('Set a timer for five minutes.');
    await user.pass(400);
    await user.say('And thirty seconds.');
    await user.until(() => /(30|thirty) seconds/i.test(ended().at(-1)?.transcript ?? ''));
    const seconds = ended().flatMap(({ receipts }) => receipts.map((receipt) => receipt.arguments.seconds));
    await host.ask('Cancel all timers.');
    expect(seconds.reduce((sum, some) => sum + some)).toBe(330);
    expect(ended().at(-1).reply).toMatch(/^Cancelled the .*timer\.$/);
  });

  test('in wake mode a ringing timer is dismissed without the wake word, which a request still needs', async () => {
    const start = { ...(await conversation({ execute: ['Paris.'] })), mode: 'wake' };
    await host.ask('Set a pasta timer for 1 second.');
    await vi.waitUntil(() => agent.alarms.ringing().length > 0);
    const user = await roomUser(host, { agent, start, ...SPEAKERS });
    await user.until(() => user.seen('speech.end').length === 1 && user.states().at(-1) === 'asleep');
    await user.say('What is the capital of Italy?');
    await user.until(() => user.seen('live.ignored').length > 0 && user.seen('speech.end').length === 2);
    await user.say('Okay, stop the timer.');
    await user.until(() => agent.alarms.ringing().length === 0);
    await user.pass(1000);
    await user.say('Jarvis, what is the capital of France?');
    await user.until(() => user.requests().length > 0);
    expect(user.seen('live.control')).toMatchObject([{ action: 'dismiss' }]);
    expect(user.requests()).toEqual([expect.stringMatching(/^what.*France/i)]);
  });
});
