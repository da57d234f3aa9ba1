import './approvals.css';
import { createElement, Fragment, type ReactNode } from 'react';
import { type Answer, answering, type TurnRequest } from '#protocol/index';
import {
  argumentsInWords,
  Button,
  focusPage,
  formatArguments,
  formatWhen,
  Icon,
  Problem,
  type Question,
  toolInWords,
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

const MAKE_THE_CALL: Answer[] = ['yes', 'always', 'try-again'];

/** Every argument in full, because a yes is for exactly these. */
function Arguments({ question }: { question: Question }): ReactNode {
  const rows = argumentsInWords(question.arguments);
  return (
    <>
      {rows.length > 0 && (
        <dl className="question-arguments">
          {rows.map(([name, value], key) =>
            createElement(Fragment, { key }, <dt>{name}</dt>, <dd dir="auto">{value}</dd>),
          )}
        </dl>
      )}
      <details>
        <summary className="hint">The exact call</summary>
        <p>
          <code>{question.tool}</code>
        </p>
        <Verbatim>{formatArguments(question.arguments)}</Verbatim>
      </details>
    </>
  );
}

function hintOf({ status, toolGone, expiresAt, mayAlwaysAllow }: Question): string {
  if (toolGone) return 'Its server or Store is gone or switched off, so the call cannot be made now.';
  if (status === 'uncertain') return 'If it did happen, trying again does it twice.';
  const until = expiresAt ? ` Open until ${formatWhen(expiresAt)}.` : '';
  return `It has not run.${until}${mayAlwaysAllow ? ' “Always allow” covers any arguments.' : ''}`;
}

interface QuestionCardProps {
  question: Question;
  /** The card is shown outside its conversation, so it repeats the question that the reply asked. */
  alone?: boolean;
  onAnswered?(turnId: string): void;
}

export function QuestionCard({ question, alone, onAnswered }: QuestionCardProps): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const { id, tool, status, say, conversationId, mayAlwaysAllow, toolGone } = question;
  const uncertain = status === 'uncertain';
  const buttons = (uncertain ? UNCERTAIN : APPROVAL).filter(
    ([answer]) => (mayAlwaysAllow || answer !== 'always') && !(toolGone && MAKE_THE_CALL.includes(answer)),
  );
  const title = uncertain ? 'Did this happen?' : 'Allow this?';

  async function give(answer: Answer): Promise<undefined> {
    const request: TurnRequest = { ...answering(id, answer), conversationId, turnId: crypto.randomUUID() };
    const { turnId } = await client.call('turn.submit', request);
    focusPage();
    onAnswered?.(turnId);
  }

  return (
    <fieldset className="card question stack tight" aria-label={`${title} ${toolInWords(tool)}`}>
      <p className="row">
        <Icon name="shield" /> <strong>{title}</strong> {toolInWords(tool)}
      </p>
      {(uncertain || alone) && <p dir="auto">{say}</p>}
      <Arguments question={question} />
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
      <p className="hint">{hintOf(question)}</p>
    </fieldset>
  );
}
