import { expect, test } from 'sayso/test';

const idOf = (digit: number): string => `00000000-0000-4000-8000-00000000000${digit}`;
const [A, B, C] = [idOf(1), idOf(2), idOf(3)];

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
    conversation(A, null, 0, true),
    conversation(B, 'Boiler', 3),
    conversation(C, null, 0),
  ]);
  expect(call('conversations').say).toBe('2 conversations: "Untitled", "Boiler".');
});

test('searches every session', ({ call, stub, asked }) => {
  stub('sessions.conversations', []);
  expect(call('search', { words: 'boiler' }).say).toBe('No conversations.');
  expect(asked()).toEqual([{ method: 'sessions.conversations', input: { search: 'boiler', limit: 50 } }]);
});

test('renames the current session and conversation unless told which', ({ call, stub, asked }) => {
  stub('sessions.conversations', [conversation(A, 'Boiler', 3, true)]);
  call('rename', { name: 'house' });
  expect(asked().at(-1)?.input).toEqual({ session: 'home', name: 'house' });
  call('retitle', { title: 'Heating' });
  expect(asked().at(-1)?.input).toEqual({ conversationId: A, title: 'Heating' });
  call('retitle', { conversationId: B, title: 'Other' });
  expect(asked().at(-1)?.input).toEqual({ conversationId: B, title: 'Other' });
});

test('switches to a conversation, or starts one', ({ call, stub, asked }) => {
  stub('sessions.switch', { conversationId: B });
  call('open', { conversationId: B });
  call('start', { session: 'work' });
  expect(asked().map(({ input }) => input)).toEqual([{ conversationId: B }, { session: 'work', new: true }]);
});
