import { Lexer, type MarkedToken } from 'marked';

/** Markdown's blocks. Text that is nested too deeply to parse is one plain block. */
export function lex(text: string): MarkedToken[] {
  try {
    return Lexer.lex(text, { gfm: true, breaks: true }) as MarkedToken[];
  } catch {
    return [{ type: 'text', raw: text, text }];
  }
}
