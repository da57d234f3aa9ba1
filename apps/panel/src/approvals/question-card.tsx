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
  phrase,
  type Question,
  t,
  toolInWords,
  useAction,
  usePanel,
  Verbatim,
} from '#ui/index.ts';
import { OpenConversation } from '#ui/open-conversation.tsx';
import { FEATURES } from '../features.ts';

type Buttons = [Answer, label: string][];

const APPROVAL: Buttons = [
  ['yes', phrase('Yes')],
  ['no', phrase('No')],
  ['always', phrase('Always allow')],
];
const UNCERTAIN: Buttons = [
  ['happened', phrase('It happened')],
  ['did-not-happen', phrase('It did not')],
  ['try-again', phrase('Try again')],
];

const MAKE_THE_CALL: Answer[] = ['yes', 'always', 'try-again'];

/** Every argument is there in full, because a yes is for exactly these. */
function Arguments({ question }: { question: Question }): ReactNode {
  const owner = FEATURES.find(({ tools = {} }) => Object.hasOwn(tools, question.tool));
  const rows = argumentsInWords(question.arguments, owner?.internalArguments);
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
        <summary className="hint">{t('The exact call')}</summary>
        <p>
          <code>{question.tool}</code>
        </p>
        <Verbatim>{formatArguments(question.arguments)}</Verbatim>
      </details>
    </>
  );
}

function hintOf({ status, toolGone, expiresAt, mayAlwaysAllow }: Question): string {
  if (toolGone) return t('Its server or Store is gone or switched off, so the call cannot be made now.');
  if (status === 'uncertain') return t('If it did happen, trying again does it twice.');
  const until = expiresAt && t('Open until {expiresAt}.', { expiresAt: formatWhen(expiresAt) });
  return [t('It has not run.'), until, mayAlwaysAllow && t('“Always allow” covers any arguments.')]
    .filter(Boolean)
    .join(' ');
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
  const title = uncertain ? t('Did this happen?') : t('Allow this?');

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
            {t(label)}
          </Button>
        ))}
        {alone && <OpenConversation conversationId={conversationId} />}
      </div>
      <p className="hint">{hintOf(question)}</p>
    </fieldset>
  );
}
