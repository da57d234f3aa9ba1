import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type Token } from 'marked';
import { spellOutEnglish } from './english.ts';

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f|\u20e3/gu;
/** Anything else in angle brackets, such as `<name>`, is a word. */
export const HTML_TAG = /<\/?(?:a|b|i|u|p|br|em|strong|code|kbd|su[bp]|span|div|[ou]l|li|details|summary)\b[^<>]*>/gi;

/** Code is read as its words and numbers. */
export const codeWords = (code: string): string => code.replace(/(?:[^\p{L}\p{N}.]|(?<!\d)\.|\.(?!\d))+/gu, ' ');

/** Of an address, only the site is worth hearing. */
const site = (address: string): string => address.replace(/^(?:\w+:\/\/)?(?:www\.)?([^/?#]*).*/s, '$1');

function plain(tokens: Token[]): string {
  const words = tokens.map((token) => {
    if (token.type === 'codespan') return codeWords(token.text);
    if (token.type === 'html') return token.text.replace(HTML_TAG, ' ').replace(/[<>]/g, ' ');
    if (token.type === 'link' && token.href.endsWith(token.text)) return site(token.text);
    if ('tokens' in token && token.tokens) return plain(token.tokens);
    return 'text' in token ? decodeHTMLStrict(token.text) : ' ';
  });
  return words.join('');
}

/** What to say for a clause of inline Markdown, whose emphasis may have opened earlier or may close later. */
export function spokenForm(markdown: string, language: string): string {
  const text = plain(Lexer.lexInline(markdown.toWellFormed()))
    .replace(EMOJI, ' ')
    .replace(/(?<=\d) ?\* ?(?=\d)/g, ' × ')
    .replace(/[*`]|~~/g, '')
    .replace(/ [-–—]+ (?!\d)|—/g, ', ');
  return (language === 'en' ? spellOutEnglish(text) : text)
    .replace(/[\s_#~|\\[\]{}<>\p{Cc}\ufffd]+/gu, ' ')
    .replace(/ (?=[,.;:!?)](?!\d))/g, '')
    .replace(/,+(?=[,.])|(?<=[.;:!?]),|(?<=[;:!?])\./g, '')
    .replace(/^[ ,.;:!?]+/, '')
    .trim();
}
