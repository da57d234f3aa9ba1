import { describe, expect, test } from 'vitest';
import { readTurns } from '#conversations/results';
import { testHost } from '#test/host';
import { liveUser } from '#test/live';

const host = await testHost('embedded');
const COUNT =
  'One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty.';
const ended = () => host.events.filter((event) => event.type === 'turn.ended').map(({ result }) => result);
const isListening = (user) =>
  user.seen('speech.end').length > 0 && user.seen('live.state').at(-1).state === 'listening';

async function typeTo(session, text) {
  return host.ask(text, { session, task: 'converse' });
}

/** A session whose conversation exists, as the panel's does. */
async function join(scripts, start = {}, room = {}) {
  const { session } = host.script(scripts);
  await host.host
    .handlersFor({ environment: {}, flags: {}, systemTimeZone: 'UTC' })
    ['conversation.open']({ session }, AbortSignal.any([]));
  const user = await liveUser(host, { session, ...start }, room);
  return { ...user, type: (text) => typeTo(session, text) };
}

describe('a live session', { timeout: 90_000 }, () => {
  test('answers a spoken question aloud, and sends no sound before the turn is accepted', async () => {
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
});
