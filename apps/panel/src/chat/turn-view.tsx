import { memo, type ReactNode } from 'react';
import type { Stage } from '#protocol/index';
import {
  Button,
  CopyButton,
  focusPage,
  formatWhen,
  Icon,
  Notice,
  phrase,
  Sentence,
  type ShownTurn,
  t,
  usePanel,
  useStore,
  useStorePart,
  wording,
} from '#ui/index.ts';
import { QuestionCard } from '../approvals/question-card.tsx';
import { FEATURES } from '../features.ts';
import { together } from '../shell/slot.tsx';
import { draftOf } from './chat.ts';
import { endingOf, retryIdOf, wayOn } from './endings.ts';
import { Receipts } from './receipts.tsx';
import { Reply } from './reply.tsx';
import { requestShown } from './request-shown.ts';
import { hasEnded, holdsConversation } from './thread.ts';

const DOING: Partial<Record<Stage, string>> = {
  select: phrase('Choosing a task'),
  retrieve: phrase('Recalling'),
  complete: phrase('Checking the result'),
  resolve: phrase('Trying another way'),
};

function EndingNotice({ turn }: { turn: ShownTurn }): ReactNode {
  const { chat } = usePanel();
  const { status, transcript, turnId } = turn;
  const ending = endingOf(turn);
  const way = useStorePart(chat.thread, (thread) => wayOn(thread, turn));
  // A question has a card of its own while it is open, and its receipt says what became of it.
  if (!ending || status === 'needs-approval') return null;

  function edit(): void {
    const draft = draftOf(turn.conversationId);
    draft.set([transcript, draft.get()].filter(Boolean).join('\n'));
    if (status === 'unsent') chat.discard(turnId);
    document.getElementById('composer')?.focus();
  }
  const actions = (
    <>
      {turn.error?.code === 'model' && (
        <a className="button" href="#/settings">
          {t('Choose a model')}
        </a>
      )}
      {way === 'retry' && <Button onClick={() => chat.send(transcript, retryIdOf(turnId))}>{t('Try again')}</Button>}
      {way === 'edit' && <Button onClick={edit}>{t('Edit and send again')}</Button>}
      {status === 'unsent' && <Button onClick={() => chat.send(transcript, turnId)}>{t('Send again')}</Button>}
      {status === 'unsent' && <Button onClick={edit}>{t('Edit')}</Button>}
    </>
  );
  return (
    <Notice tone={ending.tone} actions={actions}>
      <strong>{ending.label}.</strong> <Sentence text={ending.detail} />
      {way === 'edit' && ` ${t('Leave out what is done already, or it is done twice.')}`}
    </Notice>
  );
}

interface TurnViewProps {
  turn: ShownTurn;
  inspected: boolean;
  onInspect(turnId: string | undefined): void;
}

export const TurnView = memo(function TurnView({ turn, inspected, onInspect }: TurnViewProps): ReactNode {
  const { chat, questions, talkOnly } = usePanel();
  useStore(wording);
  const mayInspect = !useStore(talkOnly);
  const { status, stage, background } = turn;
  const request = requestShown(turn);
  const facts = [turn.isPress ? t('By a button') : turn.task, turn.at && formatWhen(turn.at)];
  const asked = useStore(questions).filter(({ turnId }) => turnId === turn.turnId);
  function cancel(): void {
    chat.cancel(turn.turnId);
    focusPage();
  }
  return (
    <article className="stack turn" aria-busy={holdsConversation(turn)}>
      {request && (
        <>
          <h2 className="unseen">{t('You')}</h2>
          <p className="request" dir="auto">
            {request}
          </p>
        </>
      )}
      <h2 className="unseen">Sayso</h2>
      <Reply turn={turn} />
      {together(FEATURES.map(({ UnderReply }) => UnderReply && <UnderReply turn={turn} />))}
      <Receipts
        reply={turn.reply}
        receipts={turn.receipts.filter(({ id }) => !asked.some((question) => question.id === id))}
      />
      {asked.map((question) => (
        <QuestionCard key={question.id} question={question} />
      ))}
      <EndingNotice turn={turn} />
      {status === 'no-action' && !turn.reply && <p className="hint">{t('Nothing to do.')}</p>}
      {status === 'running' && turn.progress && (
        <p className="hint" dir="auto">
          {turn.progress}
        </p>
      )}
      {background && (
        <div className="row">
          <p className="hint working">{t('Working in the background')}</p>
          <Button className="small" onClick={cancel}>
            {t('Cancel')}
          </Button>
        </div>
      )}
      {holdsConversation(turn) && (
        <p className="turn-foot working">
          {status === 'sending'
            ? t('Sending')
            : t((stage && DOING[stage]) ?? (turn.reply ? phrase('Answering') : phrase('Thinking')))}
        </p>
      )}
      {hasEnded(turn) && mayInspect && (
        <div className="turn-foot">
          <Button
            className="quiet small"
            aria-haspopup="dialog"
            aria-expanded={inspected}
            onClick={() => onInspect(inspected ? undefined : turn.turnId)}
          >
            <Icon name="inspect" /> {t('Inspect')}
          </Button>
          {turn.reply && <CopyButton text={turn.reply} label={t('Copy the reply')} />}
          <span>{facts.filter(Boolean).join(' · ')}</span>
        </div>
      )}
    </article>
  );
});
