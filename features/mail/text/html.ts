import { compile } from 'html-to-text';

const HIDDEN = [
  'display:none',
  'display: none',
  'visibility:hidden',
  'visibility: hidden',
  'font-size:0px',
  'font-size:0;',
];
const SKIPPED = [
  'img',
  'title',
  '[hidden]',
  '.gmail_signature',
  '.moz-signature',
  '#Signature',
  '#AppleMailSignature',
  ...HIDDEN.map((style) => `[style*="${style}" i]`),
];

/** What a reader sees of a message in HTML. A quotation's lines begin with ">", as in plain text. */
export const textOfHtml: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
    ...SKIPPED.map((selector) => ({ selector, format: 'skip' })),
  ],
});
