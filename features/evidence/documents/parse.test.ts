import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { extractDocument } from './extract.ts';
import { parseFile, refuseUnread } from './parse.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

function parse(path, content = fixture(path)) {
  const bytes = new Uint8Array(Buffer.from(content));
  return parseFile({ path, bytes, extract: (format) => extractDocument(format, bytes) });
}

async function passages(path, content) {
  const { lines, spans } = await parse(path, content);
  return spans.map((span) => [span.anchor ?? span.title, lines.slice(span.startLine - 1, span.endLine).join('\n')]);
}

const defined = async (path, text) =>
  (await parse(path, text)).spans.filter((span) => span.defines).map((span) => span.title);

describe('documents', () => {
  it('anchors a PDF by page, counting blank ones', async () => {
    expect(await passages('lease.pdf')).toEqual([
      ['page 1', 'The rent is due on the first of each month.'],
      ['page 3', 'The tenant may keep one cat.\nDogs need written consent.'],
    ]);
  });

  it('anchors Word by heading, and keeps a table row on one line', async () => {
    expect(await passages('handbook.docx')).toEqual([
      ['section Handbook', 'Handbook\nWelcome to the café.'],
      ['section Holidays', 'Holidays\nStaff get twenty-eight days of leave.\nYear | Extra days\nFifth | 2'],
    ]);
  });

  it('anchors Excel by sheet, with dates and numbers as people read them', async () => {
    expect(await passages('budget.xlsx')).toEqual([
      ['sheet Income', 'Source | Amount\nSalary | 3100'],
      ['sheet Costs', 'Item | Due | Amount\nBoiler service | 2026-03-14 | 0.3'],
    ]);
  });

  it('reads a cell as the sheet shows it, under the row that names the columns', async () => {
    const { lines, spans } = await parse('formats.xlsx');
    expect(lines.slice(2, -1)).toEqual([
      'Ann Lee | 14:30 | 37:30 | 7.5% | 02134 | 2026-03-14 | €1.250,00 | 123456789012 | TRUE',
      'Bo Chen | | | -50% | | 15 Mar 2026',
      'Ring Priya to swap',
      'Leaves early on Fridays',
    ]);
    expect(spans[0].title).toMatch(/^Rota > Name \| Start/);
  });

  it('reads every minute of a day as it was typed', async () => {
    const minutes = Array.from({ length: 1440 }, (_, minute) => minute);
    const rows = minutes.map((minute) => `<row><c s="1"><v>${(minute / 1440).toPrecision(15)}</v></c></row>`);
    const parts = unzipSync(fixture('formats.xlsx'));
    parts['xl/styles.xml'] = strToU8('<styleSheet><cellXfs><xf/><xf numFmtId="20"/></cellXfs></styleSheet>');
    parts['xl/worksheets/sheet1.xml'] = strToU8(`<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`);
    const { lines } = await parse('times.xlsx', zipSync(parts));
    const typed = (minute) => `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
    expect(lines.slice(0, 1440)).toEqual(minutes.map(typed));
  });

  it("reads a Word file's header, footer and comments", async () => {
    expect(await passages('letter.docx')).toEqual([
      ['', 'The boiler is due a service.'],
      ['header', 'Okafor & Sons'],
      ['footer', 'Reference 7731'],
      ['comments', 'Booked for May'],
    ]);
  });

  it("reads a PDF's filled fields and notes, and says that a page is a scan", async () => {
    const { lines, gap } = await parse('form.pdf');
    expect(lines.filter(Boolean).sort()).toEqual([
      'Application',
      'Full name: Ingrid Solheim',
      'Plan: Gold',
      'Resident: ticked',
      'Signed in Bergen',
      'Smoker: not ticked',
    ]);
    expect([gap, (await parse('lease.pdf')).gap]).toEqual(['partly scanned', undefined]);
  });

  it('names each box of a form by the words beside it, ticked or not', async () => {
    expect((await parse('boxes.pdf')).lines.filter((line) => line.includes(':'))).toEqual([
      'Check Box1, I have a criminal record: not ticked',
      'Check Box2, I agree to the terms: ticked',
      'Tenure, Owner: not ticked',
      'Tenure, Tenant: ticked',
    ]);
  });

  it.each(['\n', '\r\n', '\r'])('titles a table by its header, with line breaks of %j', async (end) => {
    const { spans } = await parse('a.csv', ['sep=;', 'Costs;;', 'Item;Due;Amount', 'Rent;May;950,00'].join(end));
    expect(spans).toMatchObject([{ title: 'Item;Due;Amount', endLine: 4 }]);
  });

  it('numbers slides in the order shown, with their notes', async () => {
    expect(await passages('plan.pptx')).toEqual([
      ['slide 1', 'Agenda\nThree topics'],
      ['slide 2', 'Launch\nWe ship in October & celebrate.\nThank the warehouse crew.'],
    ]);
  });

  it.each([
    ['locked.pdf', 'encrypted', undefined],
    ['locked.xlsx', 'encrypted', undefined],
    ['scan.pdf', 'scanned', undefined],
    ['cut.pdf', 'damaged', fixture('lease.pdf').subarray(0, 300)],
    ['cut.docx', 'damaged', fixture('handbook.docx').subarray(0, 3000)],
    ['empty.xlsx', 'damaged', ''],
    ['other.pptx', 'damaged', fixture('budget.xlsx')],
    ['unmarked.txt', 'unknown encoding', Buffer.from('text', 'utf16le')],
    ['russian.txt', 'ambiguous code page', Buffer.from('c0f0e5ede4e0', 'hex')],
    ['polish.csv', 'ambiguous code page', Buffer.from('Op\xb3ata;Miesi\xb9c', 'latin1')],
    ['japanese.txt', 'ambiguous code page', Buffer.from('89c692c0', 'hex')],
    ['program', 'binary', 'a\0b'],
    ['notes.txt', 'secret', `-----BEGIN ${'OPENSSH'} PRIVATE KEY-----\nabc\n`],
    ['project.json', 'secret', JSON.stringify({ key: `-----BEGIN ${'RSA'} PRIVATE KEY-----\n${'MIIE'.repeat(16)}` })],
    ['values.yaml', 'secret', `key: |\n  -----BEGIN ${'RSA'} PRIVATE KEY-----\n  ${'MIIE'.repeat(16)}`],
  ])('names %s as %s', async (path, cause, content) => {
    expect(await parse(path, content)).toEqual({ cause });
  });

  it('refuses what is too large, packed or not, before parsing it', async () => {
    const packed = zipSync({ 'word/document.xml': new Uint8Array(65 * 2 ** 20) }, { level: 1 });
    expect(await parse('large.docx', packed)).toEqual({ cause: 'oversized' });
    expect(refuseUnread('large.pdf', 2 ** 30)).toEqual({ cause: 'oversized' });
  });

  it('reads what a browser would show of HTML', async () => {
    const html =
      '<style>p{}</style><h1>Tea &amp; cake</h1><script>go()</script>\n<p>Served <a href="menu.html#x">daily</a>.';
    expect(await passages('a.html', html)).toEqual([['Tea & cake', 'Tea & cake\nServed daily.']]);
    expect((await parse('a.html', html)).links).toEqual([{ kind: 'link', target: 'menu.html#x', line: 2 }]);
  });

  it.each([
    ['UTF-8 with its mark', Buffer.from('\ufeffcafé’s €5')],
    ['UTF-16LE', Buffer.from('\ufeffcafé’s €5', 'utf16le')],
    ['UTF-16BE', Buffer.from('\ufeffcafé’s €5', 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('caf\xe9\x92s \x805', 'latin1')],
  ])('decodes %s', async (_, bytes) => {
    expect(await passages('a.txt', bytes)).toEqual([['', 'café’s €5']]);
  });

  it.each([
    ['windows-1252', '636166e99273208035', 'café’s €5'],
    ['windows-1251', 'c0f0e5ede4e0', 'Аренда'],
    ['shift_jis', '89c692c0', '家賃'],
  ])('decodes a page that says it is in %s', async (charset, hex, text) => {
    const page = Buffer.concat([Buffer.from(`<meta charset="${charset}"><p>`), Buffer.from(hex, 'hex')]);
    expect((await parse('a.html', page)).lines.join('')).toBe(text);
  });

  it('wraps a text that is one huge line', async () => {
    const found = await passages('talk.txt', 'This is said. '.repeat(5000));
    expect(Math.max(...found.map(([, text]) => text.length))).toBeLessThan(2000);
    expect(found.map(([, text]) => text.replaceAll('\n', '')).join('')).toBe('This is said. '.repeat(5000));
  });
});

describe('Markdown', () => {
  const text = [
    '---',
    'id: home',
    '---',
    '# Lease',
    '```',
    '# no [a](b)',
    '```',
    '## *Pets*',
    '',
    '- one',
    '- see [rules][r], [web](https://example.com)',
    '',
    '[r]: rules.md#cats',
  ];

  it.each(['\n', '\r\n'])(
    'finds front matter, headings and links outside code, with line breaks of %j',
    async (end) => {
      expect(await parse('a.md', text.join(end))).toMatchObject({
        frontMatter: { fields: { id: 'home' }, error: null, endLine: 3 },
        spans: [{ startLine: 1 }, { startLine: 4, title: 'Lease' }, { startLine: 8, title: 'Lease > Pets' }],
        links: [{ target: 'rules.md#cats', line: 11 }],
        fragments: ['lease', 'pets'],
      });
    },
  );

  it.each(['---\na: [\n---\nBody', '---\n- a\n---\nBody', '---\nid: a\nBody'])(
    'reports the front matter of %j',
    async (bad) => {
      expect((await parse('a.md', bad)).frontMatter).toMatchObject({ fields: {}, error: expect.any(String) });
    },
  );
});

describe('code', () => {
  it.each([
    [
      'a.py',
      'LIMIT = 3\nclass A:\n    """\n    def no():\n    """\n    async def go(self):\n        run(1)\ndef b(): pass',
      ['LIMIT', 'A', 'A.go', 'b'],
    ],
    [
      'a.ts',
      'export class A {\n  async go(a: B): C {\n    if (a) {\n    }\n  }\n}\nconst b = async (c) => c;\ntype T = 1;',
      ['A', 'A.go', 'b', 'T'],
    ],
    [
      'a.rs',
      'pub struct A<T>(T);\nimpl<T> Show for A<T>\nwhere\n    T: B,\n{\n    pub(crate) fn go() {}\n}',
      ['A', 'A.go'],
    ],
    ['a.go', 'type A struct {\n}\nfunc (a *A) Go() {\n}', ['A', 'Go']],
    [
      'A.java',
      'public final class A extends B {\n  public static List<C> go(int a) {\n    for (;;) {\n    }\n  }\n}',
      ['A', 'A.go'],
    ],
    ['a.c', '#define MAX 3\nstatic char *go(int a)\n{\n  run(a);\n}', ['MAX', 'go']],
    ['a.rb', 'module A\n  def self.ok?\n  end\nend', ['A', 'A.ok']],
  ])('cuts %s by definition', async (path, text, names) => {
    expect(await defined(path, text)).toEqual(names);
  });

  it('keeps comments and decorators with the definition below', async () => {
    expect(await passages('a.py', 'import os\n\n# Why.\n@cached\ndef go():\n    pass\n')).toEqual([
      ['', 'import os'],
      ['go', '# Why.\n@cached\ndef go():\n    pass'],
    ]);
  });
});

it('puts every line that is not blank in exactly one passage', async () => {
  const line = fc.oneof(
    fc.constantFrom('', '# A', '===', '---', '```', 'def a():', '  class B:', '@c', '"""', 'x'.repeat(700)),
    fc.string(),
  );
  const property = fc.asyncProperty(
    fc.constantFrom('a.md', 'a.py', 'a.ts', 'a.txt'),
    fc.array(line, { size: 'medium' }),
    async (path, lines) => {
      const { spans } = await parse(path, lines.join('\n'));
      const covered = spans.flatMap(({ startLine, endLine }) => lines.slice(startLine - 1, endLine));
      expect(covered.filter((text) => text.trim())).toEqual(lines.filter((text) => text.trim()));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
