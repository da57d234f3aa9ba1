import { Lexer, type MarkedToken, Tokenizer, type Tokens } from 'marked';
import { tryOr } from '#protocol/index';

/** This includes the first mark of a pair. Other scripts may have no spaces between words, so a mark can follow their letters. */
const OPERAND = /[\p{sc=Latin}\p{N})*~]/u;

/** A star or a tilde that clings to what stands before it, as in 2*4 or 5~10, is text. */
class SparingTokenizer extends Tokenizer {
  override emStrong(source: string, masked: string, before = ''): Tokens.Em | Tokens.Strong | undefined {
    return OPERAND.test(before) ? undefined : super.emStrong(source, masked, before);
  }
  override del(source: string, masked: string, before = ''): Tokens.Del | undefined {
    return OPERAND.test(before) ? undefined : super.del(source, masked, before);
  }
}

/** Markdown's blocks. Text that is nested too deeply to parse is one plain block. */
export function lex(text: string): MarkedToken[] {
  return tryOr(
    () => Lexer.lex(text, { gfm: true, breaks: true, tokenizer: new SparingTokenizer() }) as MarkedToken[],
    [{ type: 'text', raw: text, text }],
  );
}
