import { expect, test } from 'vitest';
import { createContinuation, joined } from './continuation.ts';

function earlierAfter({ gapMs = 300, isOpen = true, event, words = 'Call Anna.' }) {
  const continuation = createContinuation();
  continuation.ended('first', 'What time is it?', 1000);
  continuation.onVoice(1000 + gapMs, () => isOpen);
  if (event) continuation.onAgentEvent({ turnId: 'first', ...event });
  return continuation.earlier(words)?.turnId;
}
const receipt = (effect, status) => ({ event: { type: 'turn.receipt', receipt: { effect, status } } });

test('speech soon after a turn continues it, unless its reply was heard out', () => {
  expect(earlierAfter({})).toBe('first');
  expect(earlierAfter({ gapMs: 2000 })).toBeUndefined();
  expect(earlierAfter({ isOpen: false })).toBeUndefined();
});

test('after a longer pause, only words that carry the sentence on continue it', () => {
  expect(earlierAfter({ gapMs: 1500, words: 'In Tokyo.' })).toBe('first');
  expect(earlierAfter({ gapMs: 1500 })).toBeUndefined();
  expect(earlierAfter({ gapMs: 2500, words: 'In Tokyo.' })).toBeUndefined();
});

test('a turn that changed something or asked a question is never asked for again', () => {
  expect(earlierAfter(receipt('read', 'succeeded'))).toBe('first');
  for (const status of ['started', 'succeeded', 'uncertain', 'awaiting-approval'])
    expect(earlierAfter(receipt('change', status))).toBeUndefined();
  const result = { status: 'completed', reply: 'For how long?' };
  expect(earlierAfter({ event: { type: 'turn.ended', result } })).toBeUndefined();
});

test('the two parts are joined as they would have been written', () => {
  expect(joined('What time is it?', 'In Tokyo.')).toBe('What time is it in Tokyo.');
  expect(joined('I am lost.', 'India is big.')).toBe('I am lost. India is big.');
  expect(joined('Stell einen Timer.', 'Für die Nudeln.')).toBe('Stell einen Timer für die Nudeln.');
  expect(joined('Quelle heure est-il ?', 'À Tokyo.')).toBe('Quelle heure est-il à Tokyo.');
  expect(joined('Añade pan a la lista.', 'Y leche.')).toBe('Añade pan a la lista y leche.');
  expect(joined('What is that?', 'A bird.')).toBe('What is that? A bird.');
});
