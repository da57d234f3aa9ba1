import { posix } from 'node:path';
import type { Claim, GroundedAnswer, Quotation, Rejection, Searched } from '../protocol.ts';
import { searchNotes } from '../wording.ts';

const WHY: Record<Exclude<Rejection['reason'], 'changed'>, string> = {
  uncited: 'cited nothing',
  'not-admitted': 'cited something that it was not shown',
  misquoted: 'quoted words that are not in the file',
  'over-limit': 'went over the limit of citations',
};

/** What the user is told beside the accepted claims. None of a rejected claim's words is in it. */
export function notesOn(result: {
  claims: Claim[];
  rejected: Rejection[];
  searched: Omit<Searched, 'outcome'>;
}): string[] {
  const { claims, rejected, searched } = result;
  const changed = new Set(rejected.filter(({ reason }) => reason === 'changed').map(({ path }) => path));
  const faults = rejected.flatMap(({ reason }) => (reason === 'changed' ? [] : WHY[reason]));
  const count = faults.length === 1 ? 'one claim' : `${faults.length} claims`;
  const figures = [...new Set(claims.flatMap(({ ownFigures = [] }) => ownFigures))];
  const lead =
    rejected.length > 0 ? 'I have no answer that I could check.' : 'I found nothing about that in your files.';
  return [
    ...(claims.length === 0 ? [lead] : []),
    ...[...changed].map((path) => `${path} changed while I was reading it, so I won't quote it. Ask me again.`),
    ...(faults.length > 0 ? [`I left out ${count}, because the model ${[...new Set(faults)].join(', or ')}.`] : []),
    ...(figures.length > 0
      ? [`These figures are the model's own, and not in what it cites: ${figures.join(', ')}.`]
      : []),
    ...(claims.length === 0 ? searchNotes(searched) : []),
  ];
}

/** The words to speak or print. The model's own come first, and each quotation is introduced by its source. */
export function replyFrom({
  claims,
  reasoning,
  notes,
}: Pick<GroundedAnswer, 'claims' | 'reasoning' | 'notes'>): string {
  let lastSource = '';
  function introduced({ path, anchor, quote }: Quotation): string {
    const source = `${posix.basename(path)}${anchor ? `, ${anchor},` : ''}`;
    const lead = source === lastSource ? 'It also says' : `${source} says`;
    lastSource = source;
    return `${lead}: “${quote.replace(/\s+/g, ' ')}”`;
  }
  const said = claims.map(({ statement, citations }) => [statement, ...citations.map(introduced)].join(' ').trim());
  return [...said, reasoning && `The model's own view: ${reasoning}`, notes.join(' ')].filter(Boolean).join('\n\n');
}
