import { oneLine } from '#language/sentence';
import { linesOf } from '../conversation/shown.ts';
import type { Claim, Quotation, Rejection } from '../protocol.ts';
import type { Shelf } from '../shelf.ts';
import type { Asking } from './asking.ts';
import { figuresIn, findQuote, markedIn, widened } from './quotes.ts';

/** As a model made it. Nothing in it is trusted. */
export interface DraftClaim {
  statement: string;
  /** `at` is where in the item the quote starts, when code chose it. */
  citations: { id: string; quote: string; at?: number }[];
}

type Checking = Pick<Asking, 'admitted' | 'maxCitations'> & Omit<Shelf, 'roots'>;

async function checkCitation(
  { id, quote, at }: DraftClaim['citations'][number],
  { finder, admitted, signal }: Checking,
): Promise<Quotation | Rejection> {
  const item = admitted.find((candidate) => candidate.id === id);
  if (!item) return { reason: 'not-admitted' };
  const { root, path, startLine, endLine } = item;
  const now = await finder.reopen({ root, path, startLine, endLine, signal });
  if (now?.fileDigest !== item.fileDigest || now.digest !== item.digest) return { reason: 'changed', path };
  const found = findQuote(now.text, quote, { from: at });
  if (!found) return { reason: 'misquoted', path };

  const { start, end } = widened(now, found);
  const lines = { root, path, ...linesOf(now, start, end) };
  // An item that was asked for by its lines may run over several pages.
  const { anchor } = (now.anchor && (await finder.reopen({ ...lines, signal }))) || now;
  return { ...lines, anchor, fileDigest: now.fileDigest, quote: now.text.slice(start, end) };
}

/** A model's own words, in which nothing passes for a quotation unless the evidence has it. */
export function inOwnWords(prose: string, admitted: Checking['admitted']): string {
  const evidence = admitted.map(({ path, title, text }) => `${path}\n${title}\n${text}`).join('\n');
  const plain = markedIn(prose)
    .filter(({ words }) => !findQuote(evidence, words, { inProse: true }))
    .reduceRight((text, { start, end, words }) => text.slice(0, start) + words + text.slice(end), prose);
  return oneLine(plain);
}

/** The figures of a statement that are nowhere in the passages that it cites, nor in their headings. */
function ownFiguresOf({ statement, citations }: DraftClaim, admitted: Checking['admitted']): string[] {
  const cited = admitted.filter(({ id }) => citations.some((citation) => citation.id === id));
  const known = new Set(
    cited.flatMap(({ path, anchor, title, text }) => figuresIn([path, anchor, title, text].join('\n'))),
  );
  return [...new Set(figuresIn(statement))].filter((figure) => !known.has(figure));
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
    else
      claims.push({
        statement: inOwnWords(statement, checking.admitted),
        ownFigures: ownFiguresOf({ statement, citations: cited }, checking.admitted),
        citations,
      });
  }
  return { claims, rejected };
}
