import type { Claim, Quotation, Rejection } from '../protocol.ts';
import type { Shelf } from '../shelf.ts';
import type { Asking } from './asking.ts';
import { MAX_QUOTE_CHARACTERS, type Span, sentencesOf } from './sentences.ts';

/** As a model made it. Nothing in it is trusted. */
export interface DraftClaim {
  statement: string;
  /** `at` is where in the item the quote starts, when code chose it. */
  citations: { id: string; quote: string; at?: number }[];
}

type Checking = Pick<Asking, 'admitted' | 'maxCitations'> & Omit<Shelf, 'roots'>;

const MAX_STATEMENT_CHARACTERS = 600;
const LETTER = '[\\p{L}\\p{M}\\p{N}_]';
/** These scripts put no space between words, so a quote may start or end at any letter. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const MID_WORD = new RegExp(`(?<=${LETTER})(?=${LETTER})|(?<=\\d)(?=[.,]\\d)|(?<=\\d[.,])(?=\\d)`, 'uy');

function splitsWord(text: string, offset: number): boolean {
  MID_WORD.lastIndex = offset;
  return MID_WORD.test(text) && !UNSPACED.test(text.slice(offset - 1, offset + 1));
}

/** Where the text has the quote, character for character and as whole words. Only the kind of white space may differ. */
function findQuote(text: string, quote: string, from = 0): Span | undefined {
  if (quote.length > MAX_QUOTE_CHARACTERS || !/[\p{L}\p{N}]/u.test(quote)) return undefined;
  const literal = quote.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(literal.replace(/\s+/g, '\\s+'), 'g');
  pattern.lastIndex = from;
  for (const { 0: found, index: start } of text.matchAll(pattern)) {
    const end = start + found.length;
    if (!splitsWord(text, start) && !splitsWord(text, end)) return { start, end };
  }
  return undefined;
}

async function checkCitation(
  { id, quote, at }: DraftClaim['citations'][number],
  { finder, admitted, signal }: Checking,
): Promise<Quotation | Rejection> {
  const item = admitted.find((candidate) => candidate.id === id);
  if (!item) return { reason: 'not-admitted' };
  const { root, path, startLine, endLine } = item;
  const now = await finder.reopen({ root, path, startLine, endLine, signal });
  if (now?.fileDigest !== item.fileDigest || now.digest !== item.digest) return { reason: 'changed', path };
  const found = findQuote(now.text, quote, at);
  if (!found) return { reason: 'misquoted', path };

  // "Pets are allowed" is exactly in "No pets are allowed", so a quote grows to its whole sentences.
  const sentences = sentencesOf(now).filter(({ start, end }) => start < found.end && end > found.start);
  const { start } = sentences[0] ?? found;
  const { end } = sentences.at(-1) ?? found;
  const lineAt = (offset: number): number => startLine + now.text.slice(0, offset).split('\n').length - 1;
  const lines = { root, path, startLine: lineAt(start), endLine: lineAt(end) };
  // An item that was asked for by its lines may run over several pages.
  const { anchor } = (now.anchor && (await finder.reopen({ ...lines, signal }))) || now;
  return { ...lines, anchor, fileDigest: now.fileDigest, quote: now.text.slice(start, end) };
}

const figuresIn = (text: string): string[] => text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+(\.\d+)?/g) ?? [];

/**
 * Code cannot tell whether a statement follows from its quotations. It can tell one that has a figure which they lack,
 * or that passes other words off as a quotation. The quotations then stand alone.
 */
function vetted(statement: string, citations: Quotation[]): string {
  const quoted = citations.map(({ quote }) => quote).join('\n');
  const known = new Set(figuresIn(quoted));
  const inMarks = statement.match(/(?<=["“«„])[^"“”«»]+(?=["”»“])|(?<=(^|\s)['‘]).+?(?=['’](\W|$))/g) ?? [];
  const isSound =
    statement.length <= MAX_STATEMENT_CHARACTERS &&
    figuresIn(statement).every((figure) => known.has(figure)) &&
    inMarks.every((words) => findQuote(quoted, words));
  return isSound ? statement.replace(/\s+/g, ' ').trim() : '';
}

/** Accepts a claim only if every citation names admitted evidence, and quotes a file that is still the same. */
export async function checkClaims(
  drafts: DraftClaim[],
  checking: Checking,
): Promise<{ claims: Claim[]; rejected: Rejection[] }> {
  const claims: Claim[] = [];
  const rejected: Rejection[] = [];
  let left = checking.maxCitations;
  for (const { statement, citations: cited } of drafts) {
    if (cited.length === 0 || cited.length > left) {
      rejected.push({ reason: cited.length === 0 ? 'uncited' : 'over-limit' });
      continue;
    }
    left -= cited.length;
    const results = await Promise.all(cited.map((citation) => checkCitation(citation, checking)));
    const fault = results.find((result) => 'reason' in result);
    const quotations = results.filter((result) => 'quote' in result);
    const citations = [...new Map(quotations.map((quotation) => [JSON.stringify(quotation), quotation])).values()];
    if (fault) rejected.push(fault);
    else claims.push({ statement: vetted(statement, citations), citations });
  }
  return { claims, rejected };
}
