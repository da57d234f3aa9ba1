import { expect, onTestFinished, test, vi } from 'vitest';
import { createEvents } from '#agent/events';
import { soundInRooms } from './sounding.ts';

const SPEAKERS = { kitchen: 'assist_satellite.kitchen', phone: '5f0c' };
const timerIn = (conversationId) => ({
  id: conversationId,
  conversationId,
  state: 'ringing',
  endsAt: 'now',
  done: 'Time is up.',
});

function room(announce) {
  const [events, closing] = [createEvents(), new AbortController()];
  onTestFinished(() => closing.abort());
  let known = [];
  function setTimers(timers) {
    known = timers;
    events.emit({ type: 'timers', timers });
  }
  const [dismiss, heard] = [vi.fn(), vi.fn()];
  const devices = { speakerOf: async (conversationId) => SPEAKERS[conversationId] };
  const timers = { known: () => known, dismiss };
  soundInRooms({ closing: closing.signal, devices, events, features: [{ heard }], timers, house: { announce } }, 0);
  return { events, setTimers, dismiss, heard };
}

test('a timer rings three times on its own satellite and then ends, and no other timer does', async () => {
  const announce = vi.fn(async () => {});
  const { setTimers, dismiss } = room(announce);
  for (const _again of [1, 2]) setTimers(['kitchen', 'phone', 'panel'].map(timerIn));
  await vi.waitUntil(() => dismiss.mock.calls.length > 0);
  expect(announce.mock.calls).toEqual(Array(3).fill([SPEAKERS.kitchen, 'Time is up.']));
  expect(dismiss.mock.calls).toEqual([['kitchen']]);
});

test('a timer that is stopped rings no more, and a reminder is tried until it has been played', async () => {
  const announce = vi.fn(async () => setTimers([]));
  const { setTimers, events, heard } = room(announce);
  setTimers([timerIn('kitchen')]);
  await vi.waitUntil(() => announce.mock.calls.length > 0);
  announce.mockRejectedValueOnce(new Error('busy')).mockRejectedValueOnce(new Error('busy'));
  events.emit({ type: 'announcement', id: 'r', kind: 'reminder', conversationId: 'kitchen', text: 'Bins.' });
  await vi.waitUntil(() => heard.mock.calls.length > 0);
  expect(announce.mock.calls.map(([, text]) => text)).toEqual(['Time is up.', 'Bins.', 'Bins.', 'Bins.']);
  expect(heard.mock.calls).toEqual([[{ id: 'r', kind: 'reminder' }]]);
});
