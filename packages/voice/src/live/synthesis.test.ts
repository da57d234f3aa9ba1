import { expect, test, vi } from 'vitest';
import { createSynthesis } from './synthesis.ts';

test.each([
  ['Gelöscht.', 'de', 'de'],
  ['Gelöscht.', undefined, 'en'],
  ['Il est 14 h.', undefined, 'fr'],
  ['The shop on the corner closes at six today.', 'de', 'en'],
])('%j, known to be in %s, is spoken in %s after a request that seemed English', (text, known, language) => {
  const speak = vi.fn(async () => undefined);
  const synthesis = createSynthesis({ speak, language: 'en', onError() {} });
  synthesis.write(text, known);
  synthesis.end();
  expect(speak).toHaveBeenCalledWith(expect.any(String), expect.objectContaining({ language }));
});
