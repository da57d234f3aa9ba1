import { codeWords } from './spoken.ts';

export interface Word {
  /** Inline Markdown: the marks of headings, lists, quotations, tables and code blocks are gone. */
  text: string;
  /** Where it ends in the reply. */
  end: number;
  /** A link goes on after this word. */
  inLink: boolean;
}

/** Longer than any real link. */
const MAX_WORD_CHARS = 2000;
const LINE_MARK = /^(?:#{1,6}|>+|[-*+•]|\[[ xX]?\]?|\])$/;
const RULE = /^[-:|=_*]+$/;
const FENCE = /^(`{3,}|~{3,})([\w+#-]*)$/;
/** A block with one of these tags is left to the screen, and the sentence before it says so. */
const UNSPOKEN_BLOCKS = ['quote', 'diff'];

/** Reads streamed Markdown one character at a time, so that how it was chunked cannot matter. */
export function createWordReader(on: { word(word: Word): void; lineEnd(): void }) {
  let word = '';
  let offset = 0;
  let atLineStart = true;
  let inCode = false;
  /** The fence of an open block that is not spoken. */
  let unspoken = '';
  let link: 'none' | 'label' | 'closed' | 'target' = 'none';

  function blockless(raw: string): string {
    const [, fence, tag = ''] = (atLineStart && FENCE.exec(raw)) || [];
    if (unspoken && !fence?.startsWith(unspoken)) {
      atLineStart = false;
      return '';
    }
    if (fence) {
      inCode = !inCode;
      unspoken = inCode && UNSPOKEN_BLOCKS.includes(tag) ? fence : '';
      return '';
    }
    if (!inCode && atLineStart && (LINE_MARK.test(raw) || RULE.test(raw))) return '';
    const isListNumber = atLineStart && /^\d{1,3}[.)]$/.test(raw);
    atLineStart = false;
    if (inCode) return codeWords(raw);
    return isListNumber ? `${raw.slice(0, -1)} ,` : raw.replaceAll('|', ' , ');
  }

  function finishWord(): void {
    const text = word && blockless(word).trim();
    word = '';
    if (text) on.word({ text, end: offset, inLink: link === 'label' || link === 'target' });
  }

  function followLink(char: string): void {
    if (link === 'closed') link = char === '(' ? 'target' : 'none';
    if (link === 'none' && char === '[' && !inCode) link = 'label';
    else if (link === 'label' && char === ']') link = 'closed';
    else if (char === '\n' || (link === 'target' && char === ')')) link = 'none';
  }

  function read(char: string): void {
    followLink(char);
    if (/[^\S\u202f]/.test(char)) {
      finishWord();
      offset++;
      if (char !== '\n') return;
      atLineStart = true;
      on.lineEnd();
      return;
    }
    word += char;
    offset++;
    // Nothing that follows these marks can change them, so the next token need not be waited for.
    const isWhole = link === 'none' && (/[。！？，；]/.test(char) || (char === ',' && /^\p{L}+,$/u.test(word)));
    if (isWhole || word.length >= MAX_WORD_CHARS) finishWord();
  }

  return {
    push(delta: string) {
      for (let index = 0; index < delta.length; index++) read(delta.charAt(index));
    },
    end: finishWord,
  };
}
