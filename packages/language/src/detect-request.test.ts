import { expect, test } from 'vitest';
import { languageOfRequest } from './detect-request.ts';

test.each([
  ['Schließ die Haustür ab', 'de'],
  ['Cierra la puerta', 'es'],
  ['play die hard', 'en'],
  ['add creme fraiche', 'en'],
  ['Los Angeles', 'en'],
])('"%s" after English is in %s', (text, language) => {
  expect(languageOfRequest(text, 'en')).toBe(language);
});
