import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type Token } from 'marked';
import { inWords } from '#language/speech/index';

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d/gu;
/** Anything else in angle brackets, such as `<name>`, is a word. */
export const HTML_TAG = /<\/?(?:a|b|i|u|p|br|em|strong|code|kbd|su[bp]|span|div|[ou]l|li|details|summary)\b[^<>]*>/gi;

/** A sign, an operator or a key's symbol, which code keeps, and any other mark, which it loses. */
const CODE_MARK =
  /((?<![\p{L}\p{N}-])[-−](?=\.?\d)|(?<=\d) ?[-+*/^=.] ?(?=-?\d)|(?<!\S)[-+=](?!\S)|(?<=\d)%|(?<=\p{L})\+(?=\p{L}))|[^\p{L}\p{N}]/gu;
const KEYS = /^(?:[^\p{L}\p{N}]|[*#][\d*#]+)$/u;
const SHORTCUT = /^(?:[\p{L}⌘⌥⇧]+ ?\+ ?)+[^\p{L}\p{N}+]$/u;

/** Code is read as its words, its numbers and their arithmetic. */
export const codeWords = (code: string): string => code.replace(CODE_MARK, (_, kept?: string) => kept ?? ' ');

/** Of an address, only the site is worth hearing. */
const site = (address: string): string => address.replace(/^(?:\w+:\/\/)?(?:www\.)?([^/?#]*).*/s, '$1');

function plain(tokens: Token[]): string {
  const words = tokens.map((token) => {
    if (token.type === 'codespan' && SHORTCUT.test(token.text)) return token.text;
    if (token.type === 'codespan') return KEYS.test(token.text) ? `“${token.text}”` : codeWords(token.text);
    if (token.type === 'html') return token.text.replace(HTML_TAG, ' ').replace(/[<>]/g, ' ');
    if (token.type === 'link' && token.href.endsWith(token.text)) return site(token.text);
    if ('tokens' in token && token.tokens) return plain(token.tokens);
    return 'text' in token ? decodeHTMLStrict(token.text) : ' ';
  });
  return words.join('');
}

/**
 * What to say for a clause of inline Markdown, whose emphasis may have opened earlier or may close later.
 * `before` is the clause that was said last.
 */
export function spokenForm(markdown: string, language: string, before = ''): string {
  // Markdown would take the stars of 2*3*4 for emphasis.
  const source = markdown.toWellFormed().replace(/(?<=[\d)])\*(?=[\d(])/g, '×');
  const text = plain(Lexer.lexInline(source)).replace(/\ufe0f|\u20e3/gu, '');
  return inWords(text, language, before)
    .replace(EMOJI, ' ')
    .replace(/[*`]|~~/g, '')
    .replace(/ [-–—]+ |—/g, ', ')
    .replace(/[\s_#~|\\[\]{}<>\p{Cc}\ufffd]+/gu, ' ')
    .replace(/ (?=[,.;:!?)](?!\d))/g, '')
    .replace(/,+(?=[,.!?])|(?<=[.;:!?]),|(?<=[;:!?])\./g, '')
    .replace(/^[ ,.;:!?]+/, '')
    .trim();
}
