import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Markdown } from './markdown.tsx';
import { splitAtHeard } from './split-at-heard.ts';

vi.stubGlobal('navigator', {});
const html = (text) => renderToStaticMarkup(<Markdown text={text} />);
const PIECES = [
  '<img src=x onerror=a>',
  '<script>',
  '</p>',
  '![a]',
  '[a]',
  '(',
  ')',
  '<',
  '>',
  'javascript:a',
  'data:a',
  'java&#115;cript:a',
  '//a.test',
  'https://a.test',
  '"',
  ': ',
  '\n',
  '\n\n',
  '`',
  '```',
  '**',
  '|a|\n|-|\n',
  '- ',
  '> ',
  ' ',
];
const markdown = fc.array(fc.constantFrom(...PIECES), { maxLength: 25 }).map((pieces) => pieces.join(''));

test.each([
  ['**a** _b_ ~~c~~ `<d>`', '<strong>a</strong> <em>b</em> <del>c</del> <code>&lt;d&gt;</code>'],
  ['Tom &amp; Jerry &copy; 1 < 2 \\* &amp;lt;', 'Tom &amp; Jerry © 1 &lt; 2 * &amp;lt;'],
  ['3. c\n4. d', '<ol start="3"><li>c</li><li>d</li></ol>'],
  ['- [x] done\n  - inner', '<li>☑ done<ul><li>inner</li></ul></li>'],
  ['![cat](https://a.test/c.png)', 'rel="noopener noreferrer">[Image: cat]</a>'],
  ['```js\nlet unfinished', 'let unfinished</pre>'],
])('%j is shown as it was meant', (text, expected) => {
  expect(html(text)).toContain(expected);
});

test('no text becomes an element that runs or loads, or a link that is not to the web', () => {
  const harmless = /^(div|p|span|pre|code|strong|em|del|blockquote|br|hr|ul|ol|li|table|thead|tbody|tr|th|td|h3|h4|a)$/;
  const property = fc.property(markdown, (text) => {
    for (const [, tag, attributes] of html(text).matchAll(/<(\w+)([^>]*)>/g)) {
      expect(tag).toMatch(harmless);
      expect(attributes.replace(/"[^"]*"/g, '')).not.toMatch(/ (on|src|style)/);
      if (tag === 'a') expect(attributes).toMatch(/^ href="(https?:\/\/|mailto:)/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('quotes nested thousands deep still show their words', () => {
  expect(html(`${'>'.repeat(5000)} bottom`)).toContain('bottom');
});

test.each([
  ['One, two, three, four.', 9, 'One, two,'],
  ['It is **very cold** today.', 12, 'It is '],
  ['1. one\n2. two\n3. three', 11, '1. one\n'],
  ['See:\n\n| a |\n| - |\n| b |', 15, 'See:\n\n'],
  ['All of it.', 10, 'All of it.'],
])('%j, interrupted at %i, keeps its formatting on both sides', (reply, heard, before) => {
  expect(splitAtHeard(reply, heard)).toEqual([before, reply.slice(before.length)]);
});

test('nothing past the interruption is shown as heard, and nothing is lost', () => {
  const property = fc.property(markdown, fc.nat(100), (reply, heard) => {
    const [before, rest] = splitAtHeard(reply, heard);
    expect(before + rest).toBe(reply);
    expect(before.length).toBeLessThanOrEqual(heard);
  });
  fc.assert(property, { seed: 1 });
});
