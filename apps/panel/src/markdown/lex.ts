import { Lexer, type MarkedToken } from 'marked';
import { tryOr } from '#protocol/index';

/** Markdown's blocks. Text that is nested too deeply to parse is one plain block. */
export function lex(text: string): MarkedToken[] {
  return tryOr(
    () => Lexer.lex(text, { gfm: true, breaks: true }) as MarkedToken[],
    [{ type: 'text', raw: text, text }],
  );
}
