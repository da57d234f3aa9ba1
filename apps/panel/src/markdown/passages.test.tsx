import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Reply } from '../chat/reply.tsx';
import { passagesOf } from './passages.ts';

vi.stubGlobal('navigator', {});

const html = (turn) => renderToStaticMarkup(<Reply turn={{ receipts: [], modelCalls: 1, ...turn }} />);
const shown = (turn) => html(turn).replace(/<[^>]*>/g, '');
const marked = fc.string({ unit: fc.constantFrom(...'*_~`[]()#|\\-1a '), minLength: 1, maxLength: 30 });

test("Sayso's own sentence is shown as it is, alone or after a model's Markdown", () => {
  fc.assert(
    fc.property(marked, (text) => {
      const say = `Added ${text} to your list.`;
      expect(shown({ reply: say, modelCalls: 0 })).toBe(say);
      expect(shown({ reply: `**Sure**\n\n${say}`, receipts: [{ say }] })).toBe(`Sure${say}`);
    }),
    { seed: 1 },
  );
});

test('the passages make up the reply', () => {
  const text = fc.string({ unit: fc.constantFrom('*', 'a', '\n\n', '```') });
  fc.assert(
    fc.property(text, fc.array(text, { maxLength: 3 }), (reply, says) => {
      const passages = passagesOf({ reply, receipts: says.map((say) => ({ say })) });
      expect(passages.map((passage) => passage.text).join('')).toBe(reply);
    }),
    { seed: 1 },
  );
});

test.each(['2*4 and 2*6', '2**4 and 2**6', 'a*b + c*d', '(1+2)*3*4', '5~10 or 20~30'])(
  'a model may write %s',
  (reply) => {
    expect(shown({ reply })).toBe(reply);
  },
);

test("a model's emphasis and code stay, and so do the links and commands in Sayso's sentences", () => {
  expect(html({ reply: 'It is **very *good***, *a* ~~b~~' })).toContain(
    '<strong>very <em>good</em></strong>, <em>a</em> <del>b</del>',
  );
  expect(html({ reply: '```\nx\n\n2*4\n```', receipts: [{ say: '2*4' }] })).not.toContain('literal');
  const own = html({ reply: 'See https://example.com/a_b_c. Run `sayso tasks`.', modelCalls: 0 });
  expect(own).toMatch(/href="https:\/\/example.com\/a_b_c".*<code>sayso tasks<\/code>/);
});

test('an interrupted sentence is cut where it was last heard', () => {
  expect(shown({ reply: 'Added *a* and *b*.', modelCalls: 0, heard: 9 })).toBe(
    'Added *a*Interrupted · not heardand *b*.',
  );
});
