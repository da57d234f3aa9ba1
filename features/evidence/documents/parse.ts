import { tryOr } from '#protocol/index';
import { holdsPrivateKey } from '#runtime/folders/withheld';
import { outlineCode } from './code.ts';
import { textIn } from './decode.ts';
import type { Extract, WrittenLink } from './document.ts';
import type { DocumentFormat } from './extract.ts';
import { formatOf, isDocument, knownFormatOf } from './formats.ts';
import { extractHtml } from './html.ts';
import { findImports } from './imports.ts';
import { type FrontMatter, outlineMarkdown } from './markdown.ts';
import { cutSpans, type Span } from './spans.ts';
import { headerOf } from './table.ts';
import { outlineText } from './text.ts';

export interface ParsedFile extends Pick<Extract, 'gap'> {
  lines: string[];
  spans: Span[];
  links: WrittenLink[];
  fragments: string[];
  frontMatter: FrontMatter | null;
}

export interface Refusal {
  cause: string;
}

const MIB = 2 ** 20;
/** A longer line is wrapped, so that no passage outgrows a packet. */
const MAX_LINE_CHARACTERS = 8000;
const WRAPPED_LINE = /.{1,1000}(?<=[.!?。])\s|.{1,1000}(?:\s|$)|.{1,1000}/gsu;
const WEB_ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** Why a file is not worth opening, if it is not. */
export function refuseUnread(path: string, size: number): Refusal | undefined {
  const format = formatOf(path);
  if (format === 'binary') return { cause: 'binary' };
  if (format === 'unsupported') return { cause: 'unsupported format' };
  if (/(?:^|\/)~\$[^/]*$/.test(path)) return { cause: 'temporary' };
  if (/\.min\.(?:js|css)$|\.(?:js|css)\.map$/.test(path)) return { cause: 'generated' };
  const limit = isDocument(format) ? 100 * MIB : format === 'data' ? 2 * MIB : 16 * MIB;
  return size > limit ? { cause: 'oversized' } : undefined;
}

function wrapLongLines<Text extends Extract>(extract: Text): Text {
  if (extract.lines.every((line) => line.length <= MAX_LINE_CHARACTERS)) return extract;
  const lines: string[] = [];
  const moved = extract.lines.map((line) => {
    const start = lines.length + 1;
    for (const part of line.length > MAX_LINE_CHARACTERS ? (line.match(WRAPPED_LINE) ?? []) : [line]) lines.push(part);
    return start;
  });
  const sections = extract.sections.map((section) => ({
    ...section,
    line: moved[section.line - 1] ?? lines.length + 1,
  }));
  return { ...extract, lines, sections };
}

function outline(path: string, text: string): (Extract & { frontMatter?: FrontMatter | null }) | Refusal {
  const format = formatOf(path);
  if (format === 'html') return extractHtml(text);
  // Excel for the Mac ends a line with a carriage return alone.
  const lines = text.split(text.includes('\n') ? '\n' : '\r');
  if (format === 'table')
    return { lines, sections: [{ line: 1, title: headerOf(lines), anchor: null }], links: [], fragments: [] };
  if (format === 'markdown') return outlineMarkdown(lines);
  if (format !== 'code')
    return { lines, sections: format === 'text' ? outlineText(lines) : [], links: [], fragments: [] };
  if (text.length > lines.length * 1000 + MAX_LINE_CHARACTERS) return { cause: 'generated' };
  return { lines, sections: outlineCode(lines, path), links: findImports(text, path), fragments: [] };
}

export async function parseFile(file: {
  path: string;
  bytes: Uint8Array;
  extract(format: DocumentFormat): Promise<Extract | Refusal>;
}): Promise<ParsedFile | Refusal> {
  const format = formatOf(file.path);
  let found: ReturnType<typeof outline>;
  if (isDocument(format)) found = await file.extract(format);
  else {
    const text = textIn(file.bytes, { isPage: format === 'html' });
    if (text?.includes('\0') ?? file.bytes.includes(0))
      return { cause: knownFormatOf(file.path) ? 'unknown encoding' : 'binary' };
    if (text === undefined) return { cause: 'ambiguous code page' };
    if (holdsPrivateKey(text)) return { cause: 'secret' };
    // Markup nested thousands deep overflows a parser's stack.
    found = tryOr(() => outline(file.path, text), { cause: 'damaged' });
  }
  if ('cause' in found) return found;
  const { lines, sections, links, fragments, gap, frontMatter = null } = wrapLongLines(found);
  const local = links.filter(({ kind, target }) => kind === 'import' || !WEB_ADDRESS.test(target));
  return { lines, spans: cutSpans(lines, sections), links: local, fragments, frontMatter, gap };
}
