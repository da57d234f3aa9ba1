import { Parser } from 'htmlparser2';
import { type Extract, headingTrail } from './document.ts';

const UNSEEN = new Set(['script', 'style', 'svg', 'template']);
const BLOCK = /^(p|div|br|hr|li|dt|dd|tr|h[1-6]|pre|title|table|caption|blockquote|section|article|header|footer|nav)$/;

/** A line for each block or table row. Links keep the line numbers of the source, where they would be mended. */
export function extractHtml(html: string): Extract {
  const extract: Extract = { lines: [], sections: [], links: [], fragments: [] };
  const trail = headingTrail();
  const inside = { unseen: 0, pre: 0, cell: 0 };
  let line = '';
  let sourceLine = 1;
  let counted = 0;

  function endLine(): void {
    const text = inside.pre > 0 ? line.trimEnd() : line.replace(/\s+/g, ' ').trim();
    if (text) for (const part of text.split(/\r?\n/)) extract.lines.push(part);
    line = '';
  }

  function cross(tag: string, step: 1 | -1): void {
    if (BLOCK.test(tag) && inside.cell > 0) line += ' ';
    else if (BLOCK.test(tag)) endLine();
    if (UNSEEN.has(tag)) inside.unseen += step;
    if (tag === 'pre') inside.pre += step;
    if (tag === 'td' || tag === 'th') inside.cell += step;
  }

  const parser = new Parser({
    onopentag(tag, { id, name, href, src }) {
      // A table that only lays out a page must not make it one line.
      if (/^h[1-6]$/.test(tag) || tag === 'tr') endLine();
      if ((tag === 'td' || tag === 'th') && line.trim()) line += ' | ';
      cross(tag, 1);
      const fragment = id ?? (tag === 'a' ? name : undefined);
      if (fragment) extract.fragments.push(fragment);
      const target = href ?? src;
      if (!target) return;
      for (; counted < parser.startIndex; counted++) if (html[counted] === '\n') sourceLine++;
      extract.links.push({ kind: 'link', target, line: sourceLine });
    },
    ontext(text) {
      if (inside.unseen === 0) line += text;
    },
    onclosetag(tag) {
      if (/^h[1-6]$/.test(tag)) {
        const title = trail(Number(tag[1]), line.replace(/\s+/g, ' ').trim());
        extract.sections.push({ line: extract.lines.length + 1, title, anchor: null });
        endLine();
      }
      cross(tag, -1);
    },
  });
  parser.end(html);
  endLine();
  return extract;
}
