import Slugger from 'github-slugger';
import { Lexer, type Token, walkTokens } from 'marked';
import { messageOf } from '#protocol/index';
import { yamlValues } from '#runtime/yaml-text';
import { type Extract, headingTrail } from './document.ts';

export interface FrontMatter {
  fields: Record<string, unknown>;
  error: string | null;
  /** The line of the closing `---`. */
  endLine: number;
}

/** Inline parsing is quadratic in a block's unmatched brackets, so the links of a longer block are left out. */
const MAX_INLINE_CHARACTERS = 50_000;

function readFrontMatter(lines: string[]): FrontMatter | null {
  if (lines[0]?.trimEnd() !== '---') return null;
  const endLine = lines.findIndex((line, index) => index > 0 && /^(---|\.\.\.)\s*$/.test(line)) + 1;
  // Without a field below it, a lone `---` is a rule.
  if (endLine === 0)
    return /^[\w-]+:(\s|$)/.test(lines[1] ?? '') ? { fields: {}, error: 'It has no closing ---.', endLine: 1 } : null;
  try {
    const yaml = lines.slice(1, endLine - 1).join('\n');
    const fields = yamlValues(yaml.replaceAll('\r', ''))[0] ?? {};
    if (typeof fields !== 'object' || Array.isArray(fields)) throw new Error('It is not a map of names to values.');
    return { fields: JSON.parse(JSON.stringify(fields)), error: null, endLine };
  } catch (error) {
    return { fields: {}, error: messageOf(error).split('\n')[0] as string, endLine };
  }
}

const plainText = (tokens: Token[]): string =>
  tokens
    .map((token) => {
      if ('tokens' in token && token.tokens) return plainText(token.tokens);
      return 'text' in token && token.type !== 'html' ? token.text : '';
    })
    .join('');

/** Gives the line of each text in turn, looking on from where the last began. */
function lineFinder(source: string, firstLine: number): (text: string, skip?: number) => number {
  let [line, counted, from] = [firstLine, 0, 0];
  return (text, skip = text.length) => {
    const start = source.indexOf(text, from);
    if (start < 0) return line;
    for (; counted < start; counted++) if (source[counted] === '\n') line++;
    from = start + skip;
    return line;
  };
}

export function outlineMarkdown(lines: string[]): Extract & { frontMatter: FrontMatter | null } {
  const frontMatter = readFrontMatter(lines);
  const extract: Extract = { lines, sections: [], links: [], fragments: [] };
  const body = lines.slice(frontMatter?.endLine).join('\n').replaceAll('\r', '');
  const lineOf = lineFinder(body, (frontMatter?.endLine ?? 0) + 1);
  const [lexer, slugger, trail] = [new Lexer(), new Slugger(), headingTrail()];

  // Inline markup is most of the cost of parsing, and only headings and blocks with a bracket need it.
  for (const block of lexer.blockTokens(body, [])) {
    const line = lineOf(block.raw.trimEnd());
    if (block.type === 'code' || block.raw.length > MAX_INLINE_CHARACTERS) continue;
    if (block.type === 'heading') {
      const heading = plainText(lexer.inlineTokens(block.text));
      extract.sections.push({ line, title: trail(block.depth, heading), anchor: null });
      extract.fragments.push(slugger.slug(heading));
    }
    for (const [, id] of block.raw.matchAll(/\s(?:id|name)="([^"]+)"/g)) extract.fragments.push(id as string);
    if (block.type === 'def' || !block.raw.includes('[')) continue;
    const lineWithin = lineFinder(block.raw, line);
    walkTokens(lexer.inlineTokens(block.raw), (token) => {
      if (token.type !== 'link' && token.type !== 'image') return;
      extract.links.push({ kind: 'link', target: token.href, line: lineWithin(token.raw, 1) });
    });
  }
  return { ...extract, frontMatter };
}
