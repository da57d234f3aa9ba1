import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOfHtml } from './html.ts';
import { ownWords, withShortLinks } from './own-words.ts';
import { PASSAGE_CHARACTERS, passagesOf } from './passages.ts';

test.each([
  [
    'a wrapped attribution',
    'Yes.\n\nOn Mon, 4 May 2026 at 10:00, Anna Berg <\nanna@example.com> wrote:\n\n> Coming?',
    'Yes.',
  ],
  ["Outlook's headers", 'Yes.\n\n________________\nFrom: Anna\nSent: Monday\nTo: Me\nSubject: Hi\n\nComing?', 'Yes.'],
  ['German history', 'Ja.\n\nAm 04.05.2026 um 10:00 schrieb Anna Berg:\nKommst du?', 'Ja.'],
  ['Spanish history', 'Sí.\n\nEl lun, 4 may 2026 a las 10:00, Ana escribió:\n> ¿Vienes?', 'Sí.'],
  ['French history', 'Oui.\n\nEnvoyé de mon iPhone\n\n> Le 4 mai 2026 à 10:00, Anne a écrit :\n> Tu viens ?', 'Oui.'],
  ['answers between quotations', 'On 4 May 2026, Anna wrote:\n> When?\nAt six.\n> Where?\nHere.', 'At six.\nHere.'],
  [
    'a farewell',
    'It is paid.\n\nKind regards,\nAnna Berg\nSales\n+44 20 7946 0000\n\nThis email is confidential.',
    'It is paid.',
  ],
  [
    'an afterthought',
    'See you.\n\nCheers\nAnna\nPS bring wine\n\nOh, and the door code has changed.',
    'See you.\n\nPS bring wine\n\nOh, and the door code has changed.',
  ],
  ['only a quotation', '> Coming?', 'Coming?'],
])('%s', (_name, text, said) => {
  expect(ownWords(text)).toBe(said);
});

test.each([
  'Thanks!\nI got the parcel.',
  'Hi Robin,\n\nThanks!\nCan you come at 5?',
  'On the form he wrote:\nno allergies',
  'Your journey\nFrom: London\nTo: Paris\nDate: 4 May\nSeat 12',
  'It was sent from my office yesterday.',
])("the writer's own words stay: %j", (text) => {
  expect(ownWords(text, 'Hello')).toBe(text);
});

test('a forwarded message is read, with its sender', () => {
  const text =
    'FYI\n\n---------- Forwarded message ---------\nFrom: School\nDate: Monday\nSubject: Trip\nTo: Anna\n\nIt is on Friday.\n\n-- \nOffice';
  expect(ownWords(text, 'Fwd: Trip')).toBe('FYI\n\nFrom: School\n\nIt is on Friday.');
});

test('HTML gives what a reader sees, and a link its host', () => {
  const html =
    '<style>p{}</style><p>Hi <a href="https://a.example/x">there</a><img alt="logo"><span style="DISPLAY: none">no</span></p>';
  expect(textOfHtml(html)).toBe('Hi there');
  expect(withShortLinks('See https://a.example/long?id=1, or <http://b.example/x>.')).toBe(
    'See a.example, or b.example.',
  );
});

const prose = fc.array(fc.constantFrom('word', 'end.', '\n\n', '😀'.repeat(40), 'x'.repeat(700)), { maxLength: 300 });

test('passages are short and well formed, and lose nothing', () => {
  fc.assert(
    fc.property(prose, fc.constantFrom(' ', ''), (words, joint) => {
      const text = words.join(joint);
      const passages = passagesOf(text);
      expect(passages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(passages.filter((one) => one.length > 1.2 * PASSAGE_CHARACTERS || !one.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});
