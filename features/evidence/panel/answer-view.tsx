import type { ReactNode } from 'react';
import { Notice, t } from '#ui/index.ts';
import type { Claim, GroundedAnswer } from '../protocol.ts';
import { QuotationView } from './source.tsx';

const keyOf = ({ statement, citations }: Claim): string => JSON.stringify([statement, citations]);

/** All of it is plain text: nothing in a file or from a model can become a link or pass for a quotation. */
export function AnswerView({ answer }: { answer: GroundedAnswer }): ReactNode {
  const { claims, reasoning, notes, outcome } = answer;
  return (
    <div className="answer">
      {claims.map((claim) => (
        <div key={keyOf(claim)} className="claim">
          {claim.statement && (
            <p dir="auto">
              {claim.statement} <span className="tag">{t("The model's words")}</span>
            </p>
          )}
          {claim.citations.map((citation) => (
            <QuotationView key={JSON.stringify(citation)} place={citation} words={citation.quote} />
          ))}
        </div>
      ))}
      {reasoning && (
        <p dir="auto">
          {reasoning} <span className="tag">{t("The model's own view")}</span>
        </p>
      )}
      {outcome === 'no_evidence' && <p>{notes.join(' ')}</p>}
      {outcome !== 'no_evidence' && notes.length > 0 && <Notice tone="warning">{notes.join(' ')}</Notice>}
    </div>
  );
}
