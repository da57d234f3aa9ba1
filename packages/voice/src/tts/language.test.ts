import { expect, it } from 'vitest';
import { languageOf } from './language.ts';

it.each([
  ['Wie wird das Wetter morgen?', 'en', 'de'],
  ['allume la lumière du salon', 'en', 'fr'],
  ['Es ist 14:05.', 'en', 'de'],
  ['It is 2:05.', 'fr', 'en'],
  ['Il est 9.', 'it', 'it'],
  ['今日の天気はどうですか', 'en', 'ja'],
  ['What is the weather like tomorrow?', 'fr', 'en'],
])('recognises %j', (text, fallback, language) => expect(languageOf(text, fallback)).toBe(language));

it.each(['', 'ok', 'hola', '12:30', '👍', 'cinco minutos', 'play despacito by luis fonsi'])(
  'keeps the language so far on %j',
  (text) => expect(languageOf(text, 'en')).toBe('en'),
);
