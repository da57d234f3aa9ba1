import type { Token } from 'marked';
import { lex } from './lex.ts';

/** The nearest place at or before `offset` where the tokens can be cut, and both halves keep their formatting. */
function cutWithin(tokens: Token[], offset: number): number {
  let start = 0;
  for (const token of tokens) {
    if (offset < start + token.raw.length) {
      if (token.type === 'text') return offset;
      const parts = token.type === 'paragraph' ? token.tokens : token.type === 'list' ? token.items : [];
      return start + cutWithin(parts, offset - start);
    }
    start += token.raw.length;
  }
  return start;
}

/** An interrupted reply, as what was heard and what was not. A table, a link or code that was cut counts as unheard. */
export function splitAtHeard(reply: string, heard: number): [string, string] {
  const cut = heard >= reply.length ? reply.length : cutWithin(lex(reply), heard);
  return [reply.slice(0, cut), reply.slice(cut)];
}
