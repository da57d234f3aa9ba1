import { expect, test } from 'vitest';
import { deferred } from '#runtime/promises';
import { scriptedUser, WORD_MS } from '#test/live';
import { CONVERSATION_ID, scriptedAgent } from '#test/scripted-agent';

const STORY = 'Ten small boats left the bay, and sailed far out past the last rock, where the wind was cold.';
const FRANCE = 'What is the capital of France?';
const NEVER = new Promise(() => {});

function join(answer, start) {
  const agent = scriptedAgent(answer);
  return { agent, user: scriptedUser(agent, { conversationId: CONVERSATION_ID, ...start }) };
}
const outcomes = (agent) => agent.ended.map(({ status, reply }) => [status, reply]);
const announce = (agent, kind) =>
  agent.emit({ type: 'announcement', id: 'a', kind, conversationId: '', text: 'The backup is done.' });

test('a spoken question goes through each state, and is answered aloud', async () => {
  const { user } = join(() => 'It is Paris.');
  await user.say(FRANCE);
  await user.until(() => user.hasSpoken(1));
  expect(user.requests()).toEqual([FRANCE]);
  expect(user.spoken).toEqual(['It is Paris.']);
  expect(user.states()).toEqual(['listening', 'hearing', 'thinking', 'speaking', 'listening']);
});

test('a prepared reply plays when the utterance ends, with no wait on the clock', async () => {
  const { user } = join(() => 'It is Paris.');
  await user.say(FRANCE);
  expect(user.events.slice(-3)).toMatchObject([{ type: 'live.turn' }, { state: 'speaking' }, { type: 'speech.end' }]);
});

test('an interruption records the words that were heard', async () => {
  const { agent, user } = join((text) => (text === FRANCE ? 'Paris.' : STORY));
  agent.type('Tell me a story.');
  await user.pass(3 * WORD_MS);
  await user.say(FRANCE);
  await user.until(() => user.states().at(-1) === 'listening');
  expect(STORY.slice(0, agent.ended[0].heard)).toBe('Ten small boats');
  expect(user.controls()).toEqual(['speech.pause', 'speech.cancel']);
  expect(user.spoken.at(-1)).toBe('Paris.');
});

test.each([
  ['a backchannel', 'All right, all right.'],
  ['its own echo', 'small boats left'],
  ['a noise', ''],
])('a reply goes on after %s, which is no turn', async (_what, words) => {
  const { agent, user } = join(() => STORY);
  agent.type('Tell me a story.');
  await user.pass(4 * WORD_MS);
  await user.say(words);
  await user.until(() => user.hasSpoken(1));
  expect(user.controls()).toEqual(['speech.pause', 'speech.resume']);
  expect([user.requests(), agent.ended[0].heard]).toEqual([[], undefined]);
});

test('"stop" silences the reply, cancels its turn and is no turn itself', async () => {
  const { agent, user } = join(() => ({ reply: STORY, stored: NEVER }));
  agent.type('Tell me a story.');
  await user.pass(4 * WORD_MS);
  await user.say('Please stop.');
  expect(user.controls()).toEqual(['speech.pause', 'speech.cancel']);
  expect(user.seen('live.control')).toMatchObject([{ action: 'stop' }]);
  expect([user.requests(), outcomes(agent)]).toEqual([[], [['cancelled', '']]]);
});

test('a later request before a reply has begun neither cancels nor loses the earlier one', async () => {
  const paris = deferred();
  const { agent, user } = join((text) => (text === FRANCE ? paris.promise : 'Madrid.'));
  await user.say(FRANCE);
  await user.pass(2500);
  await user.say('And what is the capital of Spain?');
  expect(user.seen('speech.end')).toEqual([]);
  paris.resolve('Paris.');
  await user.until(() => user.hasSpoken(2));
  expect(outcomes(agent).sort()).toEqual([
    ['completed', 'Madrid.'],
    ['completed', 'Paris.'],
  ]);
  expect(user.controls()).toEqual([]);
});

test('the reply to a request that passed a waiting one is spoken at once, and the other when it comes', async () => {
  const slow = deferred();
  const { agent, user } = join((text) => (text === FRANCE ? slow.promise : { reply: 'It is noon.', modelCalls: 0 }));
  agent.type(FRANCE);
  await user.say('What time is it?');
  await user.until(() => user.events.some(({ type }) => type === 'speech.end'));
  slow.resolve('Paris.');
  await user.until(() => user.hasSpoken(2));
  expect(user.spoken).toEqual(['It is noon.', 'Paris.']);
});

test('a request that goes on just after it seemed over is answered once, as a whole', async () => {
  const { agent, user } = join((text) => (/Spain/.test(text) ? 'Paris and Madrid.' : NEVER));
  await user.say(FRANCE);
  await user.pass(700);
  await user.say('And of Spain?');
  await user.until(() => user.hasSpoken(1));
  expect(user.requests().at(-1)).toBe('What is the capital of France and of Spain?');
  expect(outcomes(agent)).toEqual([
    ['cancelled', ''],
    ['completed', 'Paris and Madrid.'],
  ]);
});

test('a question about the first half of a request is not asked once the second half has been said', async () => {
  const { agent, user } = join((text) => (/five/.test(text) ? 'Started.' : 'For how long?'));
  await user.say('Set a timer.');
  await user.pass(100);
  await user.say('For five minutes.');
  await user.until(() => agent.ended.length === 2 && user.states().at(-1) === 'listening');
  expect(agent.ended.map(({ reply, heard }) => [reply, heard])).toEqual([
    ['For how long?', 'For'.length],
    ['Started.', undefined],
  ]);
  expect(user.controls()).toEqual(['speech.pause', 'speech.cancel']);
});

test('after "go to sleep" it needs the wake word, except for six seconds after a reply', async () => {
  const { user } = join(() => 'It is big.');
  await user.say('Please go to sleep.');
  await user.until(() => user.states().at(-1) === 'asleep');
  expect(user.spoken).toEqual(['Going to sleep.']);
  await user.say('What of Italy?');
  await user.say('Jarvis, what of France?');
  await user.until(() => user.hasSpoken(2));
  await user.pass(5900);
  await user.say('What of Spain?');
  await user.until(() => user.hasSpoken(3));
  await user.pass(6000);
  await user.say('What of Peru?');
  expect(user.requests()).toEqual(['what of France?', 'What of Spain?']);
  expect(user.seen('live.ignored')).toHaveLength(2);
});

test('an alarm rings until "stop", which needs no wake word, while other words still do', async () => {
  const { agent, user } = join(expect.unreachable, { mode: 'wake' });
  agent.ring([{ label: 'pasta timer' }]);
  await user.until(() => user.seen('speech.end').length === 2);
  await user.say(FRANCE);
  expect(user.seen('live.ignored')).toHaveLength(1);
  await user.until(() => user.seen('speech.end').length === 3);
  await user.say('Okay, stop the timer.');
  await user.pass(60_000);
  expect(user.spoken).toEqual(Array(3).fill('Time is up for your pasta timer.'));
  expect(user.seen('live.control')).toMatchObject([{ action: 'dismiss' }]);
  expect([agent.alarms.ringing(), user.requests()]).toEqual([[], []]);
});

test('an announcement waits until the user has finished, and is heard only at its end', async () => {
  const { agent, user } = join(expect.unreachable);
  user.session.press(true);
  announce(agent, 'routine');
  await user.pass(60_000);
  expect(user.states()).toEqual(['listening', 'hearing']);
  user.session.press(false);
  await user.pass(WORD_MS);
  expect([user.states().at(-1), agent.heardAnnouncements]).toEqual(['speaking', []]);
  await user.until(() => user.hasSpoken(1));
  expect(agent.heardAnnouncements).toEqual(['a']);
});

test('an announcement that is stopped was not heard', async () => {
  const { agent, user } = join(expect.unreachable);
  announce(agent, 'routine');
  await user.pass(WORD_MS);
  await user.say('Stop.');
  await user.pass(60_000);
  expect([user.controls().at(-1), agent.heardAnnouncements]).toEqual(['speech.cancel', []]);
});

test('says that a turn failed', async () => {
  const { agent, user } = join(() => ({ status: 'failed', error: { code: 'model', message: '401' } }));
  agent.type('Hello.');
  await user.until(() => user.hasSpoken(1));
  expect(user.spoken.join(' ')).toBe("Sorry, the language model didn't answer.");
});

test('closing records what was heard, and lets the turn run on', async () => {
  const stored = deferred();
  const { agent, user } = join(() => ({ reply: STORY, stored: stored.promise }));
  agent.type('Tell me a story.');
  await user.pass(3 * WORD_MS);
  user.session.close();
  stored.resolve();
  await user.pass(0);
  expect(agent.ended).toMatchObject([{ status: 'completed', heard: 'Ten small boats'.length }]);
});
