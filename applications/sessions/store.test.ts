import { expect, test } from 'sayso/test';

const conversation = (id: string, title: string | null, turns: number, current = false) => ({
  id,
  title,
  turns,
  current,
  session: 'home',
  activeAt: '2030-01-01T09:00:00Z',
});

test('names the first few sessions', ({ call, stub }) => {
  const names = ['home', 'work', 'thesis', 'garden', 'trip', 'taxes'];
  stub(
    'sessions.list',
    names.map((name) => ({ name, conversations: 1, activeAt: '2030-01-01T09:00:00Z' })),
  );
  expect(call('list').say).toBe('6 sessions: home, work, thesis, garden, trip, and more.');
});

test('leaves out empty conversations, except the current one', ({ call, stub }) => {
  stub('sessions.conversations', [
    conversation('a', null, 0, true),
    conversation('b', 'Boiler', 3),
    conversation('c', null, 0),
  ]);
  expect(call('conversations').say).toBe('2 conversations: "Untitled", "Boiler".');
});

test('searches every session', ({ call, stub, asked }) => {
  stub('sessions.conversations', []);
  expect(call('search', { words: 'boiler' }).say).toBe('No conversations.');
  expect(asked()).toEqual([{ method: 'sessions.conversations', input: { search: 'boiler', limit: 50 } }]);
});

test('renames the current session and conversation unless told which', ({ call, stub, asked }) => {
  stub('sessions.conversations', [conversation('a', 'Boiler', 3, true)]);
  call('rename', { name: 'house' });
  expect(asked().at(-1)?.input).toEqual({ session: 'home', name: 'house' });
  call('retitle', { title: 'Heating' });
  expect(asked().at(-1)?.input).toEqual({ conversationId: 'a', title: 'Heating' });
  call('retitle', { conversationId: 'b', title: 'Other' });
  expect(asked().at(-1)?.input).toEqual({ conversationId: 'b', title: 'Other' });
});

test('switches to a conversation, or starts one', ({ call, stub, asked }) => {
  stub('sessions.switch', { conversationId: 'b' });
  call('open', { conversationId: 'b' });
  call('start', { session: 'work' });
  expect(asked().map(({ input }) => input)).toEqual([{ conversationId: 'b' }, { session: 'work', new: true }]);
});
