import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phoneticDistance, phoneticForm } from '#language/phonetic';
import { createWakePhrase } from './wake.ts';

test.each([
  ['jarvis', 'Jarvis.', ''],
  ['jarvis', 'OK, Javis? What time is it?', 'What time is it?'],
  ['jarvis', 'Hey Jervis is it raining', 'is it raining'],
  ['jarvis', 'Jar vis, stop.', 'stop.'],
  ['hey sayso', 'Hey, say so. Lights on.', 'Lights on.'],
  ['smart mirror', 'SmartMirror, hello', 'hello'],
  ['hélène', 'Helene, quelle heure est-il ?', 'quelle heure est-il ?'],
  ['小爱同学', '小爱同学，几点了', '几点了'],
  ['джарвис', 'Джарвис, стоп.', 'стоп.'],
])('"%s" is found in "%s"', (phrase, text, request) => {
  expect(createWakePhrase(phrase).after(text)).toBe(request);
});

test.each([
  ['jarvis', 'I told Jarvis about it.'],
  ['jarvis', 'Travis, come here.'],
  ['jarvis', 'Service is slow.'],
  ['jarvis', 'Java is a language.'],
  ['computer', 'Commuter trains are late.'],
  ['alexa', 'Alex, dinner!'],
  ['max', 'Mix it well.'],
  ['jarvis', ''],
])('"%s" is not found in "%s"', (phrase, text) => {
  expect(createWakePhrase(phrase).after(text)).toBeUndefined();
});

test('a request is not mistaken for a misspelled wake word', () => {
  expect(createWakePhrase('jarvis').afterNear("I'd like some tea.")).toBeUndefined();
  expect(createWakePhrase('jarvis').afterNear('Service, lights on.')).toBe('lights on.');
});

test('a phrase with no letters is refused', () => {
  expect(() => createWakePhrase(' ?! ')).toThrow('at least one letter');
});

test('any phrase finds itself, and distance does not depend on the order', () => {
  const word = fc.stringMatching(/^[a-z]{2,9}$/);
  fc.assert(
    fc.property(word, word, (a, b) => {
      expect(createWakePhrase(`${a} ${b}`).after(`Hey, ${a.toUpperCase()} ${b}! 12 eggs`)).toBe('12 eggs');
      expect(phoneticDistance(phoneticForm(a), phoneticForm(b))).toBe(
        phoneticDistance(phoneticForm(b), phoneticForm(a)),
      );
    }),
    { seed: 3 },
  );
});
