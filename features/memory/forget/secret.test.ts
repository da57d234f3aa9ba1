import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sentencesOf } from '../words.ts';
import { redact, secretOf } from './secret.ts';

test.each([
  ['the door code is 4471', 'The code is 4471', true],
  ['the door code is 4471', 'the door is red', false],
  ['my rent is 1200', 'it was built in 1200', false],
  ['I parked on level three', 'You are parking on level three.', true],
  ["I'm vegan", 'Since you are vegan, try tofu', true],
  ["I'm vegan", 'can you suggest a vegan recipe', false],
  ["I'm vegan", "Well, I'm a vegan these days", true],
  ['I like tea', 'You can try drinks like coffee, juice or tea', false],
  ["I'm allergic to peanuts", 'My son is allergic to peanuts', false],
  ["I'm allergic to tree nuts", 'Kate is allergic to tree nuts', false],
  ["I'm allergic to peanuts", 'Tell my son that I am allergic to peanuts', true],
  ['I live in Leeds', 'my sister lives in Leeds', false],
  ['my address is 12 High Street', 'the High Street is closed', false],
  ['my wifi password is bluebell', 'the password is bluebell', true],
  ['my phone number is 07700 900123', 'my number is 07700900123', true],
  ['my car is red', 'Your car is bright red.', true],
  ['Запасной ключ под ковриком', 'запасной ключ лежит под ковриком', true],
  ['备用钥匙在门垫下面', '你的备用钥匙在门垫下面。', true],
])('%j is given away by %j: %s', (statement, sentence, tells) => {
  expect(secretOf([statement]).tells(sentence)).toBe(tells);
});

test.each([
  ['the door code is 4471', 'Try 4471 first', true],
  ['4471 is the door code', 'Try 4471 first', true],
  ['my address is 12 High Street', 'send it to 12 High Street please', true],
  ['my phone number is 07700 900123', 'call 07700900123', true],
  ['the wifi password is sunflower', 'sunflower seeds', true],
  ['my flight is BA2490', 'my seat on BA2490 is 14C', true],
  ['my seat on BA2490 is 14C', 'my flight is BA2490', false],
  ['my seat on BA2490 is 14C', 'pick a seat on BA2490', false],
  ['my car is red', 'buy red wine', false],
])('%j is not stated by %j, which is asked about: %s', (statement, sentence, holds) => {
  const secret = secretOf([statement]);
  expect([secret.tells(sentence), secret.holds(sentence)]).toEqual([false, holds]);
});

test('an answer gives it away together with its question', () => {
  const { tells } = secretOf(['the spare key is under the mat']);
  expect([tells('Under the mat.', 'Where is the spare key?'), tells('Under the mat.', 'Where is the cat?')]).toEqual([
    true,
    false,
  ]);
});

test("the database's patterns let through every text that repeats a statement", () => {
  fc.assert(
    fc.property(
      fc.lorem({ maxCount: 4 }),
      fc.constantFrom('happy', 'hoping', 'possibility', 'Éloïse', 'ties', 'skies'),
      (words, last) => {
        const statement = `I ${words} ${last}`;
        const like = (pattern) => new RegExp(pattern.replaceAll('%', '').replaceAll('_', '.'), 'i').test(statement);
        expect(secretOf([statement]).patterns.some((group) => group.every(like))).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

test('redaction removes the sentences that must go, keeps the others, and changes nothing a second time', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.lorem({ mode: 'sentences', maxCount: 1 }), fc.constant('It is 4471.'))),
      (parts) => {
        const mustGo = (sentence) => sentence.includes('4471');
        const text = parts.join(' ');
        const left = redact(text, mustGo);
        expect(left).not.toContain('4471');
        for (const kept of sentencesOf(text).filter((one) => !mustGo(one))) expect(left).toContain(kept.trim());
        expect(redact(left, mustGo)).toBe(left);
      },
    ),
    { seed: 1 },
  );
});
