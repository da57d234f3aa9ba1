import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { openConversation } from '#agent/conversations/conversations';
import { deferred } from '#runtime/promises';
import { calling, testHost } from '#test/host';
import { liveUser, userVoice } from '#test/live';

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
const hasSpoken = (user, lines) =>
  user.seen('speech.end').length === lines && user.seen('live.state').at(-1).state === 'listening';

async function join(scripts, room = {}) {
  const { session } = host.script(scripts);
  await openConversation(host.host.db, { session });
  return liveUser(host, { session }, room);
}

// These run against the clock, so speech and echo overlap a little differently each time, and can be misheard.
describe('tools in a live session', { timeout: 90_000, retry: 2 }, () => {
  test('only a yes that follows the spoken question approves, and not its echo', async () => {
    added.length = 0;
    const yes = await userVoice(host, 'Yes, go ahead.');
    // Calls that are prepared for the early yes come first, so the answer cannot go by the number of the call.
    const add = calling('notes__add', { text: 'now or never, go ahead' });
    const execute = [({ tools }) => (added.length > 0 ? 'Saved.' : tools.includes('notes__add') ? add : 'Hm.')];
    const user = await join({ execute }, { echoGain: 0.5, delayMs: 100, reverbMs: 300 });
    await user.call('live.press', { down: true });
    await user.say(yes);
    await user.until(() => user.seen('live.words').length > 0);
    expect((await host.ask('Note it.', { task: 'notes' })).status).toBe('needs-approval');
    await user.call('live.press', { down: false });
    await user.until(() => hasSpoken(user, 1));
    expect([added, user.seen('live.turn')]).toEqual([[], []]);
    await user.say(yes);
    await user.until(() => hasSpoken(user, 2));
    expect(added).toHaveLength(1);
  });

  test('the result of a slow tool is announced at a pause', async () => {
    const user = await join({ execute: [calling('notes__find', { text: 'boiler' }), 'It was serviced in May.'] });
    const ended = host.ask('Find it.', { task: 'notes' });
    await user.until(() => hasSpoken(user, 1));
    await user.call('live.press', { down: true });
    await user.until(() => user.seen('live.state').at(-1).state === 'hearing');
    slow.resolve({ say: 'May.' });
    await ended;
    expect(user.seen('speech.end')).toHaveLength(1);
    await user.call('live.press', { down: false });
    await user.until(() => hasSpoken(user, 2));
  });
});
