import './approvals.css';
import type { ReactNode } from 'react';
import { type Answer, answering, type TurnRequest } from '#protocol/index';
import {
  Button,
  focusPage,
  formatArguments,
  formatWhen,
  Icon,
  Problem,
  type Question,
  useAction,
  usePanel,
  Verbatim,
} from '#ui/index.ts';
import { OpenConversation } from '#ui/open-conversation.tsx';

type Buttons = [Answer, label: string][];

const APPROVAL: Buttons = [
  ['yes', 'Yes'],
  ['no', 'No'],
  ['always', 'Always allow'],
];
const UNCERTAIN: Buttons = [
  ['happened', 'It happened'],
  ['did-not-happen', 'It did not'],
  ['try-again', 'Try again'],
];

/** Whether a request came from one of these buttons. It is never retried, because it could answer another question. */
export const isAnswer = (text: string): boolean =>
  [...APPROVAL, ...UNCERTAIN].some(([answer]) => answering('', answer).text === text);

interface QuestionCardProps {
  question: Question;
  /** The card is shown outside its conversation, so it repeats the question that the reply asked. */
  alone?: boolean;
  onAnswered?(turnId: string): void;
}

export function QuestionCard({ question, alone, onAnswered }: QuestionCardProps): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const { id, tool, status, say, conversationId, expiresAt, mayAlwaysAllow } = question;
  const uncertain = status === 'uncertain';
  const buttons = uncertain ? UNCERTAIN : APPROVAL.filter(([answer]) => mayAlwaysAllow || answer !== 'always');
  const title = uncertain ? 'Did this happen?' : 'Allow this?';

  async function give(answer: Answer): Promise<undefined> {
    const request: TurnRequest = { ...answering(id, answer), conversationId, turnId: crypto.randomUUID() };
    const { turnId } = await client.call('turn.submit', request);
    focusPage();
    onAnswered?.(turnId);
  }

  return (
    <fieldset className="card question stack tight" aria-label={`${title} ${tool}`}>
      <p className="row">
        <Icon name="shield" /> <strong>{title}</strong> <code>{tool}</code>
      </p>
      {(uncertain || alone) && <p dir="auto">{say}</p>}
      <Verbatim>{formatArguments(question.arguments)}</Verbatim>
      <Problem>{action.error}</Problem>
      <div className="row">
        {buttons.map(([answer, label]) => (
          <Button
            key={answer}
            className={answer === 'yes' ? 'primary' : ''}
            // The second half of a double click could land on the next question.
            onClick={({ detail }) => detail < 2 && action.run(() => give(answer))}
          >
            {label}
          </Button>
        ))}
        {alone && <OpenConversation conversationId={conversationId} />}
      </div>
      <p className="hint">
        {uncertain
          ? 'If it did happen, trying again does it twice.'
          : `It has not run.${expiresAt ? ` Open until ${formatWhen(expiresAt)}.` : ''}${mayAlwaysAllow ? ' “Always allow” covers any arguments.' : ''}`}
      </p>
    </fieldset>
  );
}
