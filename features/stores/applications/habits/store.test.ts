import { expect, test } from 'sayso/test';

test('a streak grows by the day, lasts until the next day ends, and survives a restart', ({
  call,
  setNow,
  restart,
}) => {
  setNow('2030-02-28T23:00Z');
  expect(call('add', { habit: 'reading' }).say).toBe('Now tracking Reading.');
  call('mark', { habit: 'reading' });
  setNow('2030-03-01T06:00Z');
  expect(call('mark', { habit: 'Reading' }).say).toBe("Reading is done today. That's 2 days in a row.");
  restart();
  setNow('2030-03-02T23:59Z');
  expect(call('streak', { habit: 'reading' }).streak).toBe(2);
  setNow('2030-03-03T00:01Z');
  expect(call('streak', { habit: 'reading' }).say).toBe('Reading has no streak now.');
});

test('a day counts once, can be unmarked, and cannot be in the future', ({ call, setNow }) => {
  setNow('2030-01-09T12:00Z');
  call('add', { habit: 'yoga' });
  for (const date of ['2030-01-06', '2030-01-08', '2030-01-08', '2030-01-09']) call('mark', { habit: 'yoga', date });
  expect(call('totals').say).toBe('2 done this week, and 1 last week.');
  expect(call('unmark', { habit: 'yoga', date: '2030-01-08' })).toEqual({
    say: 'Yoga is not done yesterday.',
    streak: 1,
  });
  expect(() => call('mark', { habit: 'yoga', date: '2030-01-10' })).toThrow("hasn't come yet");
});

test('a part of a name finds its habit, or asks which', ({ call }) => {
  for (const habit of ['drink water', 'water the plants']) call('add', { habit });
  expect(call('mark', { habit: 'my plants habit' }).say).toBe('Water the plants is done today.');
  expect(() => call('mark', { habit: 'water' })).toThrow('Which habit, Drink water or Water the plants?');
  expect(() => call('mark', { habit: 'piano' })).toThrow("don't track");
  expect(call('overview').say).toBe('1 of 2 done today. Still to do: Drink water.');
});

test('a number in a name may be words or digits', ({ call }) => {
  for (const habit of ['Read 20 pages', 'ten push-ups']) call('add', { habit });
  expect(call('mark', { habit: 'read twenty pages' }).say).toBe('Read 20 pages is done today.');
  expect(call('mark', { habit: '10 push ups' }).say).toBe('Ten push-ups is done today.');
  expect(() => call('mark', { habit: 'read thirty pages' })).toThrow("don't track");
  expect(() => call('add', { habit: 'read twenty pages' })).toThrow('already track Read 20 pages');
});

test('renaming keeps the history, and never replaces another habit', ({ call }) => {
  for (const habit of ['running', 'piano']) call('add', { habit });
  call('mark', { habit: 'running' });
  expect(() => call('rename', { habit: 'running', name: 'PIANO' })).toThrow('already track');
  call('rename', { habit: 'running', name: 'jogging' });
  expect(call('streak', { habit: 'jogging' }).total).toBe(1);
  call('remove', { habit: 'piano' });
  expect(call('overview').habits).toHaveLength(1);
});
