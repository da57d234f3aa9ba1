import { expect, test } from 'vitest';
import { createMicrophones } from './microphones.ts';

test('one microphone too many is told that Sayso is busy, until another gives its place back', () => {
  const microphones = createMicrophones();
  const admit = () => microphones.admit({ maxMicrophones: 2 });
  const [leave] = [admit(), admit()];
  expect(admit).toThrow(expect.objectContaining({ code: 'busy', message: expect.stringContaining('maxMicrophones') }));
  leave();
  leave();
  admit();
  expect(admit).toThrow('busy');
});
