import { memo, type ReactNode } from 'react';
import type { Stage } from '#protocol/turn';
import { usePanel } from '../host/panel.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { splitAtHeard } from '../markdown/split-at-heard.ts';
import { Button, CopyButton, Notice, Sentence } from '../ui/controls.tsx';
import { formatMs, formatWhen } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { draftOf } from './chat.ts';
import { endingOf } from './endings.ts';
import { Receipts } from './receipts.tsx';
import { hasEnded, type ShownTurn } from './thread.ts';

const DOING: Partial<Record<Stage, string>> = {
  select: 'Choosing a task',
  retrieve: 'Recalling',
  complete: 'Checking the result',
  resolve: 'Trying another way',
};

function Reply({ turn: { reply, heard } }: { turn: ShownTurn }): ReactNode {
  const [before, after] = heard === undefined ? [reply, ''] : splitAtHeard(reply, heard);
  return (
    <>
      {before && <Markdown text={before} />}
      {after.trim() && (
        <div className="unheard">
          <p className="eyebrow">Interrupted · not heard</p>
          <Markdown text={after} />
        </div>
      )}
    </>
  );
}

function EndingNotice({ turn }: { turn: ShownTurn }): ReactNode {
  const { chat } = usePanel();
  const { status, transcript, turnId } = turn;
  const ending = endingOf(turn);
  if (!ending) return null;

  function edit(): void {
    const draft = draftOf(turn.conversationId);
    draft.set([transcript, draft.get()].filter(Boolean).join('\n'));
    chat.discard(turnId);
    document.getElementById('composer')?.focus();
  }
  const actions = (
    <>
      {turn.error?.code === 'model' && (
        <a className="button" href="#/settings">
          Choose a model
        </a>
      )}
      {status === 'failed' && <Button onClick={() => chat.send(transcript)}>Try again</Button>}
      {status === 'unsent' && <Button onClick={() => chat.send(transcript, turnId)}>Send again</Button>}
      {status === 'unsent' && <Button onClick={edit}>Edit</Button>}
    </>
  );
  return (
    <Notice tone={ending.tone} actions={actions}>
      <strong>{ending.label}.</strong> <Sentence text={ending.detail} />
    </Notice>
  );
}

interface TurnViewProps {
  turn: ShownTurn;
  inspected: boolean;
  onInspect(turnId: string | undefined): void;
}

export const TurnView = memo(function TurnView({ turn, inspected, onInspect }: TurnViewProps): ReactNode {
  const { status, stage, timings } = turn;
  const working = status === 'sending' || status === 'running';
  const facts = [
    turn.task,
    timings?.totalMs !== undefined && formatMs(timings.totalMs),
    turn.at && formatWhen(turn.at),
  ];
  return (
    <article className="turn" aria-busy={working}>
      <h2 className="unseen">You</h2>
      <p className="request" dir="auto">
        {turn.transcript}
      </p>
      <h2 className="unseen">Sayso</h2>
      <Reply turn={turn} />
      <Receipts receipts={turn.receipts} />
      <EndingNotice turn={turn} />
      {status === 'no-action' && !turn.reply && <p className="hint">Nothing to do.</p>}
      {working && (
        <p className="turn-foot working">
          {status === 'sending' ? 'Sending' : ((stage && DOING[stage]) ?? (turn.reply ? 'Answering' : 'Thinking'))}
        </p>
      )}
      {hasEnded(turn) && (
        <div className="turn-foot">
          <Button
            className="quiet small"
            aria-haspopup="dialog"
            aria-expanded={inspected}
            onClick={() => onInspect(inspected ? undefined : turn.turnId)}
          >
            <Icon name="inspect" /> Inspect
          </Button>
          {turn.reply && <CopyButton text={turn.reply} label="Copy the reply" />}
          <span>{facts.filter(Boolean).join(' · ')}</span>
        </div>
      )}
    </article>
  );
});
