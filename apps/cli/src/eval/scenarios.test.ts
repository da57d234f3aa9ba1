import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { checkTurn, fits } from './check.ts';
import { everydayScenarios, readScenarios } from './read-scenarios.ts';

function read(text, name = 'mine.yaml') {
  const file = join(tempFolder(), name);
  writeFileSync(file, text);
  return readScenarios(file);
}

test('each scenario that ships has a name of its own', () => {
  const names = everydayScenarios().map(({ name }) => name);
  expect(names.length).toBeGreaterThan(90);
  expect([...new Set(names)]).toEqual(names);
});

test.each([
  ['a.yml', '\ufeff# mine\r\n- text: yes\r\n  reply: 42\r\n- text: b\r\n'],
  ['a.yaml', 'scenarios:\n  - { text: "yes", reply: { contains: [42] } }\n  - turns: [{ text: b }]'],
  ['a.yaml', 'text: yes\nreply: "42"\n---\ntext: b\n---\n'],
  ['a.json', '[\n\t{"text": "yes", "reply": "42"},\n\t{"text": "b"}\n]'],
  ['a.JSONL', '\ufeff{"text": "yes", "reply": "42"}\r\n\r\n{"text": "b"}'],
  ['a.json', '{"text": "yes", "reply": "42"}\r\n{"text": "b"}\r\n'],
])('reads %s as people save it (%#)', (name, text) => {
  expect(read(text, name)).toMatchObject([{ name: 'yes', turns: [{ reply: { contains: ['42'] } }] }, { name: 'b' }]);
});

test.each([
  ['- text: a\n- { name: two, text: b, reciepts: [] }', /scenario 2 \("two"\).*reciepts/],
  ['- turns: [{ text: a }, { text: b, reply: { pattern: "(" } }]', /scenario 1 \("a"\): turns 2 reply pattern/],
  ['- { text: a, status: done }', /scenario 1.*status.*completed/],
  ['- name: silent', /"silent".*either "text" or "audio"/],
  ['- audio: gone.wav', /no recording .*gone.wav/],
  ['- text: "a', /line 1/],
  ['{"text":"a"}\n{"text":', /not valid JSON at line 2/],
  ['- \n', /scenario 1/],
  ['# nothing', /holds no scenario/],
])('says what is wrong with %j', (text, problem) => expect(() => read(text)).toThrow(problem));

const receipt = (tool, input, fields) => ({ tool, arguments: input, effect: 'change', status: 'succeeded', ...fields });
const check = (yaml, observed) =>
  checkTurn(read(`text: a\n${yaml}`)[0].turns[0], { status: 'completed', reply: '', receipts: [], ...observed });

test('a change that was not expected is unasked, but a read or a refused change is not', () => {
  const receipts = [
    receipt('timer_start', { seconds: 60 }),
    receipt('timer_start', { seconds: 60 }),
    receipt('mail_send', {}, { status: 'uncertain' }),
    receipt('list_clear', {}, { status: 'failed' }),
    receipt('time_now', {}, { effect: 'read' }),
  ];
  expect(check('receipts: timer_start', { receipts }).unaskedChanges).toBe(2);
});

test('a loose expectation leaves a strict one its receipt', () => {
  const receipts = [receipt('timer_start', { seconds: 60 }), receipt('timer_start', { seconds: 90 })];
  const expected = 'receipts: [timer_*, { tool: timer_start, arguments: { seconds: 60 } }]';
  expect(check(expected, { receipts }).problems).toEqual([]);
});

test('each part of a turn that is wrong is named', () => {
  const expected = "task: timer\nreceipts: timer_start\nreply: { contains: five, excludes: can't, pattern: ^ok }";
  const { problems } = check(expected, { status: 'incomplete', task: 'list', reply: 'I CAN’T.' });
  expect(problems).toHaveLength(6);
});

test('any value fits itself, and a list fits in any order but not with more', () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue(), { maxLength: 6 }), (items) => {
      expect(fits({ items }, { items: items.toReversed(), more: 1 })).toBe(true);
      expect(fits(items, [...items, 1])).toBe(false);
    }),
    { seed: 1 },
  );
});
