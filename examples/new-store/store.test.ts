import { expect, test } from 'sayso/test';

test('lists the latest entry first, after a restart too', ({ call, restart }) => {
  call('add', { text: 'first' });
  call('add', { text: 'second' });
  restart();
  expect(call('list').say).toBe('second, first.');
});

test('refuses an empty entry', ({ call }) => {
  expect(() => call('add', { text: '' })).toThrow();
});
