import './press-outcome.css';
import { Fragment, type ReactNode, useEffect } from 'react';
import type { TurnResult } from '#protocol/index';
import { IconButton, Notice, Sentence, t, usePanel, useStore } from '#ui/index.ts';
import { route } from '#ui/route.ts';
import { QuestionCard } from '../approvals/question-card.tsx';
import { FEATURES } from '../features.ts';
import { together } from './slot.tsx';

function Told({ result, close }: { result: TurnResult; close: ReactNode }): ReactNode {
  const { client, chat, questions } = usePanel();
  const { turnId, receipts, reply, error, status } = result;
  const question = useStore(questions).find((one) => one.turnId === turnId);
  async function follow(answerId: string): Promise<void> {
    const answered = await client.call('turn.wait', { turnId: answerId }).catch(() => undefined);
    chat.pressed.set(answered && { result: answered });
  }
  if (question) return <QuestionCard question={question} alone onAnswered={follow} />;
  // The question is on its way, or has been answered elsewhere.
  if (status === 'needs-approval') return null;

  const isDone = receipts.some((receipt) => receipt.status === 'succeeded');
  const actions = receipts.map((receipt) => (
    <Fragment key={receipt.id}>
      {together(FEATURES.map(({ ReceiptAction }) => ReceiptAction && <ReceiptAction receipt={receipt} />))}
    </Fragment>
  ));
  return (
    <Notice tone={isDone ? 'good' : error ? 'bad' : 'warning'} actions={together([actions, close])}>
      {error ? <Sentence text={error.message} /> : reply || t('That was stopped.')}
    </Notice>
  );
}

/** What the latest button did, with its Undo. The conversation shows the turn itself, so there it gives only a problem. */
export function PressOutcome({ isInConversation }: { isInConversation: boolean }): ReactNode {
  const { chat } = usePanel();
  const pressed = useStore(chat.pressed);
  useEffect(() => route.subscribe(() => chat.pressed.set(undefined)), [chat]);
  // It takes its room from the page, which may cut off the field that is being typed in.
  useEffect(() => void (pressed && document.activeElement?.scrollIntoView({ block: 'nearest' })), [pressed]);
  const close = (
    <IconButton
      icon="close"
      className="small"
      label={t('Hide this message')}
      onClick={() => chat.pressed.set(undefined)}
    />
  );
  return (
    <div role="status" className="press-outcome">
      {pressed && 'problem' in pressed && (
        <Notice tone="bad" actions={close}>
          <Sentence text={pressed.problem} />
        </Notice>
      )}
      {pressed && 'result' in pressed && !isInConversation && <Told result={pressed.result} close={close} />}
    </div>
  );
}
