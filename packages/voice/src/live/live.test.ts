import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openConversation } from '#agent/conversations/conversations';
import { readTurns } from '#agent/conversations/results';
import { unseenDeliveries } from '#features/reminders/store';
import { calling, testHost } from '#test/host';
import { liveUser, userVoice } from '#test/live';
import { joinSamples } from '../audio/samples.ts';

const host = await testHost('embedded');
const COUNT =
  'One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty.';
const ended = () => host.events.filter((event) => event.type === 'turn.ended').map(({ result }) => result);
const isListening = (user) =>
  user.seen('speech.end').length > 0 && user.seen('live.state').at(-1).state === 'listening';

const SPEAKERS = { echoGain: 0.5, delayMs: 100, reverbMs: 300 };
const silence = (seconds) => new Float32Array(seconds * 16_000);
const requests = (user) => user.seen('live.turn').map(({ text }) => text);
const speechEvents = (user) => user.events.map(({ type }) => type).filter((type) => /^speech\.(?!end)/.test(type));

/** A session whose conversation exists, as the panel's does. */
async function join(scripts, start = {}, room = {}) {
  const { session } = host.script(scripts);
  await openConversation(host.host.db, { session });
  const user = await liveUser(host, { session, ...start }, room);
  return { ...user, type: (text, task = 'converse') => host.ask(text, { task }) };
}

afterEach(() => host.host.timers.dismiss());

// These run against the clock, so speech and echo overlap a little differently each time, and can be misheard.
describe('a live session', { timeout: 90_000, retry: 2 }, () => {
  test('answers a spoken question aloud, with one model call', async () => {
    const user = await liveUser(host, host.script({ execute: ['The capital of France is Paris.'] }));
    await user.say('What is the capital of France?');
    await user.until(() => isListening(user));
    expect(user.seen('live.turn').map(({ text }) => text)).toEqual([expect.stringMatching(/capital of France/i)]);
    expect(user.seen('live.state').map(({ state }) => state)).toEqual([
      'listening',
      'hearing',
      'thinking',
      'speaking',
      'listening',
    ]);
    expect(user.room.playedSeconds()).toBeGreaterThan(1);
    expect(ended()[0].modelCalls).toBe(1);
  });

  test('an interrupted count shows what was heard, to the history and to the next turn', async () => {
    const user = await join({ execute: [COUNT, 'Paris.'] });
    const { turnId } = await user.type('Count to twenty.');
    await user.until(() => user.room.playedSeconds() > 1.2);
    await user.say('What is the capital of France?');
    await user.until(() => ended().length === 2);
    const [{ reply, heard }] = await readTurns(host.host.db, { turnId });
    expect(reply.slice(0, heard)).toMatch(/^One, two,( three,)?( four,)?( five,)?( six,)?$/);
    expect(host.events).toContainEqual(expect.objectContaining({ type: 'turn.interrupted', turnId, heard }));
    for (const { messages } of host.requests.slice(1))
      expect(messages[1].text).toBe(`${reply.slice(0, heard)} [The user interrupted here, and did not hear the rest.]`);
  });

  test('its own reply in the microphone is no interruption and no turn, though it names the wake word', async () => {
    const reply = 'Jarvis, set a timer for five minutes. Shall I do that? Say yes.';
    const user = await join({ execute: [reply] }, { mode: 'wake' }, SPEAKERS);
    await user.type('What did I say?');
    await user.until(() => isListening(user));
    await sleep(1500);
    await user.call('live.finish', {});
    expect(user.events.map(({ type }) => type).filter((type) => type !== 'live.state')).toEqual(['speech.end']);
    expect(user.seen('live.state').map(({ state }) => state)).not.toContain('hearing');
  });

  test('on speakers, a reply goes on after "all right", and "stop" stops it and is no turn', async () => {
    const [yeah, stop] = [await userVoice(host, 'All right, all right.'), await userVoice(host, 'Please stop.')];
    const user = await join({ execute: [COUNT] }, {}, SPEAKERS);
    await user.type('Count to twenty.');
    await user.until(() => user.room.playedSeconds() > 1.5);
    await user.say(yeah);
    await user.until(() => user.seen('speech.resume').length > 0 && user.room.playedSeconds() > 3);
    await user.say(stop);
    await user.until(() => user.seen('live.control').length > 0);
    expect(speechEvents(user)).toEqual(['speech.pause', 'speech.resume', 'speech.pause', 'speech.cancel']);
    expect(requests(user)).toEqual([]);
  });

  test('a tool that succeeded just before an interruption stays known, and does not run again', async () => {
    const user = await join({
      execute: [calling('list_add', { list: 'picnic', items: ['plums'] }), `Listen. ${COUNT}`, 'Yes, it worked.'],
    });
    await user.type('We could do with plums for the picnic.', 'list');
    await user.until(() => user.room.playedSeconds() > 0.6);
    await user.say('Tell me, did that work?');
    await user.until(() => ended().length === 2);
    const { body } = host.requests.findLast(({ purpose }) => purpose === 'execute');
    expect(JSON.stringify(body.messages)).toMatch(/list_add.*plums.*succeeded/);
    expect(ended().flatMap(({ receipts }) => receipts.map(({ tool }) => tool))).toEqual(['list_add']);
  });

  test('a later request before a reply has sounded neither cancels nor loses the earlier one', async () => {
    const more = await userVoice(host, 'And what is the capital of Spain?');
    let user;
    const answer = async ({ lastUser }) => {
      if (/Spain/.test(lastUser.split('\n').at(-1))) return 'Madrid.';
      await user.until(() => requests(user).length === 2);
      return 'Paris.';
    };
    user = await join({ execute: [answer] });
    await user.say('What is the capital of France?');
    await user.until(() => requests(user).length === 1);
    await user.say(silence(2));
    await user.say(more);
    await user.until(() => user.seen('speech.end').length === 2);
    expect(ended().map(({ status, reply }) => [status, reply])).toEqual([
      ['completed', 'Paris.'],
      ['completed', 'Madrid.'],
    ]);
    expect(speechEvents(user)).toEqual([]);
  });

  /** One recording, so that the gap is the same however busy the machine is. */
  const inTwoParts = async (first, seconds, second) =>
    joinSamples([await userVoice(host, first), silence(seconds), await userVoice(host, second)]);

  test('a request that goes on just after it seemed over is answered once, as a whole', async () => {
    const speech = await inTwoParts('What is the capital of France?', 0.7, 'And what is the capital of Spain?');
    const answer = ({ lastUser }) => (/Spain/.test(lastUser) ? 'Paris and Madrid.' : { hang: true });
    const user = await join({ execute: [answer] });
    await user.say(speech);
    await user.until(() => isListening(user));
    expect(requests(user).at(-1)).toMatch(/France.*Spain/);
    expect(ended().flatMap(({ status, reply }) => (status === 'cancelled' ? [] : reply))).toEqual([
      'Paris and Madrid.',
    ]);
  });

  test('"set a timer for five minutes", a pause, "and thirty seconds" is one timer of that length', async () => {
    const speech = await inTwoParts('Set a timer for five minutes.', 0.4, 'And thirty seconds.');
    const user = await join({});
    await user.say(speech);
    await user.until(() => /(30|thirty) seconds/i.test(ended().at(-1)?.transcript ?? ''));
    const seconds = ended().flatMap(({ receipts }) => receipts.map((receipt) => receipt.arguments.seconds));
    await host.ask('Cancel all timers.');
    expect(seconds.reduce((sum, some) => sum + some)).toBe(330);
    expect(ended().at(-1).reply).toMatch(/^Cancelled the .*timer\.$/);
  });

  test('after "go to sleep" it needs the wake word, but not for a follow-up', async () => {
    const user = await join({ execute: ['Paris.', 'Madrid.'] });
    await user.say('Please go to sleep.');
    await user.until(() => user.seen('live.state').at(-1).state === 'asleep' && user.seen('speech.end').length > 0);
    await user.say('What is the capital of Italy?');
    await user.until(() => user.seen('live.ignored').length > 0);
    await user.say('Jarvis, what is the capital of France?');
    await user.until(() => user.seen('speech.end').length === 2 && isListening(user));
    await user.say('What is the capital of Spain?');
    await user.until(() => ended().length === 2);
    expect(requests(user)).toEqual([expect.stringMatching(/^what.*France/i), expect.stringMatching(/Spain/)]);
  });

  test('a timer rings until "stop", which needs no wake word, while other words still do', async () => {
    const user = await join({}, {}, SPEAKERS);
    await host.ask('Set a pasta timer for 1 second.');
    await user.until(() => user.seen('speech.end').length === 2);
    await user.call('live.update', { mode: 'wake' });
    await user.say('What is the capital of France?');
    await user.until(() => user.seen('live.ignored').length > 0);
    const rings = user.seen('speech.end').length;
    await user.until(() => user.seen('speech.end').length > rings);
    await user.say('Okay, stop the timer.');
    await user.until(() => host.host.timers.known().length === 0);
    expect(user.seen('live.control')).toMatchObject([{ action: 'dismiss' }]);
    expect(requests(user)).toEqual([]);
  });

  test('an announcement waits until the user has finished', async () => {
    const user = await join({});
    await user.call('live.press', { down: true });
    await user.until(() => user.seen('live.state').at(-1).state === 'hearing');
    const id = randomUUID();
    host.host.events.emit({ type: 'announcement', id, kind: 'reminder', conversationId: '', text: 'Call Sam.' });
    await sleep(1000);
    expect(user.room.playedSeconds()).toBe(0);
    await user.call('live.press', { down: false });
    await user.until(() => isListening(user));
    expect(user.room.playedSeconds()).toBeGreaterThan(0.3);
  });

  test('a reminder that was heard to its end is not told again', async () => {
    const user = await join({});
    await user.call('live.press', { down: true });
    await user.until(() => user.seen('live.state').at(-1).state === 'hearing');
    await host.ask('remind me in 1 second to stretch');
    await user.until(() => host.events.some(({ type }) => type === 'announcement'));
    expect(await unseenDeliveries(host.host.db)).toHaveLength(1);
    await user.call('live.press', { down: false });
    await vi.waitFor(async () => expect(await unseenDeliveries(host.host.db)).toEqual([]), 30_000);
  });

  test('says that a turn failed', async () => {
    const user = await join({ execute: [{ status: 401 }] });
    expect((await user.type('Hello there, how are you?')).status).toBe('failed');
    await user.until(() => isListening(user));
    expect(user.room.playedSeconds()).toBeGreaterThan(1);
  });

  test('follows a switch of conversation', async () => {
    const user = await join({ execute: ['Paris.'] }, { speak: false });
    await user.say('Start a new conversation.');
    await user.until(() => ended().length === 1);
    await user.say('What is the capital of France?');
    await user.until(() => ended().length === 2);
    expect(ended()[1].conversationId).toBe(ended()[0].receipts[0].data.conversationId);
    expect(ended()[1].conversationId).not.toBe(ended()[0].conversationId);
    expect(user.room.playedSeconds()).toBe(0);
  });
});
