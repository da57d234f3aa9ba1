import type { ReactNode } from 'react';
import { Notice, type ShownTurn } from '#ui/index.ts';
import type { Claim, GroundedAnswer } from '../protocol.ts';
import { ANSWER_TOOL } from '../wording.ts';
import { SourceButton } from './source.tsx';

/** Shows the checked answer that a turn gave, if its reply ends with one and it has not been forgotten. */
export function renderAnswer({ receipts, reply, heard }: ShownTurn): ReactNode {
  const [receipt, another] = receipts;
  const isAnswer = receipt?.tool === ANSWER_TOOL && receipt.status === 'succeeded' && !another;
  const answer = isAnswer ? (receipt.data as GroundedAnswer | undefined) : undefined;
  if (!answer?.claims || !reply.endsWith(answer.reply)) return undefined;
  return <AnswerView answer={answer} interrupted={heard !== undefined} />;
}

const keyOf = ({ statement, citations }: Claim): string => JSON.stringify([statement, citations]);

/** All of it is plain text: nothing in a file or from a model can become a link or pass for a quotation. */
export function AnswerView({ answer, interrupted }: { answer: GroundedAnswer; interrupted?: boolean }): ReactNode {
  const { claims, notes, outcome } = answer;
  return (
    <div className="answer">
      {claims.map((claim) => (
        <div key={keyOf(claim)} className="claim">
          {claim.statement && (
            <p dir="auto">
              {claim.statement} <span className="tag">The model's words</span>
            </p>
          )}
          {claim.citations.map((citation) => (
            <figure key={JSON.stringify(citation)} className="quotation">
              <blockquote dir="auto">{citation.quote}</blockquote>
              <figcaption>
                <SourceButton place={citation} words={citation.quote} />
                <span className="hint">Checked against the file</span>
              </figcaption>
            </figure>
          ))}
        </div>
      ))}
      {outcome === 'no_evidence' && <p>{notes.join(' ')}</p>}
      {outcome !== 'no_evidence' && notes.length > 0 && <Notice tone="warning">{notes.join(' ')}</Notice>}
      {interrupted && <p className="eyebrow">Interrupted · not all of it was heard</p>}
    </div>
  );
}
