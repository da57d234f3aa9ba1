import { expect, test } from 'vitest';
import { withSubject } from './action-state.ts';

const begun = { busy: true, seen: 'pending', awaitsChange: true };
const ended = (state, outcome) => ({ ...state, ...outcome, busy: false });

test('an outcome outlasts its own change, whichever arrives first, and goes with the next', () => {
  const done = { done: 'Applied.' };
  for (const state of [withSubject(ended(begun, done), 'applied'), ended(withSubject(begun, 'applied'), done)]) {
    expect(withSubject(state, 'applied').done).toBe('Applied.');
    expect(withSubject(state, 'undone').done).toBeUndefined();
  }
});

test('a refusal goes when the change is made elsewhere', () => {
  expect(withSubject(ended(begun, { error: 'No.' }), 'applied').error).toBeUndefined();
});
