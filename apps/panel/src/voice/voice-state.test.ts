import { expect, test } from 'vitest';
import { afterLiveEvent, describeVoice, VOICE_OFF } from './voice-state.ts';

const ON = { ...VOICE_OFF, status: 'on', mode: 'continuous', wakeWord: 'jarvis' };

test.each(['live.turn', 'live.ignored', 'live.control'])('the words show as they are heard, until %s', (type) => {
  const hearing = afterLiveEvent(ON, { type: 'live.words', text: 'set a' });
  expect(hearing.words).toBe('set a');
  expect(afterLiveEvent(hearing, { type }).words).toBe('');
});

test('a mode that was switched by voice shows, with the word that wakes it', () => {
  expect(describeVoice(afterLiveEvent(ON, { type: 'live.state', mode: 'wake', state: 'asleep' }))).toBe('Say “jarvis”');
});

test('an event that arrives after the microphone was turned off changes nothing', () => {
  expect(afterLiveEvent(VOICE_OFF, { type: 'live.words', text: 'late' })).toBe(VOICE_OFF);
});
