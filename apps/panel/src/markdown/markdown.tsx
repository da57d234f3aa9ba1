import './markdown.css';
import { decodeHTMLStrict } from 'entities/decode';
import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, memo, type ReactNode, useDeferredValue, useMemo } from 'react';
import { CopyButton, t, Verbatim } from '#ui/index.ts';
import { lex } from './lex.ts';

const MAX_DEPTH = 24;

/** Only a link to another site or a mail address is followed. Its title shows where it really goes. */
function link(href: string, children: ReactNode): ReactNode {
  const address = decodeHTMLStrict(href);
  if (!/^(https?:\/\/|mailto:)/i.test(address)) return children;
  return (
    <a href={address} title={address} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Gives each child its position as its key. */
const inOrder = (children: ReactNode[]): ReactNode =>
  children.map((child, key) => createElement(Fragment, { key }, child));

function table({ header, rows }: Tokens.Table, render: (tokens: Token[]) => ReactNode): ReactNode {
  const row = (tag: 'th' | 'td', cells: Tokens.TableCell[]): ReactNode => (
    <tr>{inOrder(cells.map(({ align, tokens }) => createElement(tag, { className: align }, render(tokens))))}</tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div className="table" tabIndex={0}>
      <table>
        <thead>{row('th', header)}</thead>
        <tbody>{inOrder(rows.map((cells) => row('td', cells)))}</tbody>
      </table>
    </div>
  );
}

/** Tokens become React elements and never HTML, so whatever is not listed here, such as a tag, shows as text. */
function element(token: MarkedToken, depth: number): ReactNode {
  if (depth > MAX_DEPTH) return token.raw;
  const render = (tokens: Token[]): ReactNode =>
    inOrder(tokens.map((child) => element(child as MarkedToken, depth + 1)));

  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'text':
      return token.tokens ? render(token.tokens) : decodeHTMLStrict(token.raw);
    case 'escape':
      return token.text;
    case 'paragraph':
      return <p dir="auto">{render(token.tokens)}</p>;
    case 'heading':
      return createElement(token.depth < 3 ? 'h3' : 'h4', null, render(token.tokens));
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return createElement(token.type, null, render(token.tokens));
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{render(token.items)}</ol>
      ) : (
        <ul>{render(token.items)}</ul>
      );
    case 'list_item':
      return <li>{render(token.tokens)}</li>;
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'codespan':
      return <code>{token.text}</code>;
    case 'code':
      return (
        <div className="code">
          <div className="code-title">
            <span>{token.lang || 'text'}</span>
            <CopyButton text={token.text} label={t('Copy the code')} />
          </div>
          <Verbatim>{token.text}</Verbatim>
        </div>
      );
    case 'table':
      return table(token, render);
    case 'link':
      return link(token.href, render(token.tokens));
    case 'image':
      return link(token.href, t('[Image: {text}]', { text: token.text || t('not loaded') }));
    case 'html':
      if (/^<br ?\/?>$/i.test(token.raw)) return <br />;
      return token.block ? <p className="literal">{token.raw.trim()}</p> : token.raw;
    default:
      return (token as Token).raw;
  }
}

/** While a reply streams, only its last block is drawn again. A bracket may be a link that is defined further down. */
const Block = memo(
  ({ token }: { token: MarkedToken }) => element(token, 0),
  (before, after) => before.token.raw === after.token.raw && !after.token.raw.includes('['),
);

export function Markdown({ text }: { text: string }): ReactNode {
  const shown = useDeferredValue(text);
  const blocks = useMemo(() => lex(shown).map((token, key) => createElement(Block, { key, token })), [shown]);
  return <div className="markdown">{blocks}</div>;
}

const ADDRESS_OR_COMMAND = /(https?:\/\/[^\s<>"“”]*[^\s<>"“”'.,;:!?)]|`sayso [^`\n]+`)/;

/** Text as it was written. Only a web address and one of Sayso's commands are set apart. */
export function Literal({ text }: { text: string }): ReactNode {
  const parts = text
    .trim()
    .split(ADDRESS_OR_COMMAND)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      return part.startsWith('`') ? createElement('code', null, part.slice(1, -1)) : link(part, part);
    });
  return (
    <div className="markdown">
      <p className="literal" dir="auto">
        {inOrder(parts)}
      </p>
    </div>
  );
}
