import { type ReactNode, useState } from 'react';
import { messageOf, type TurnResult } from '#protocol/index';
import {
  Button,
  ColumnPage,
  focusPage,
  formatWhen,
  Notice,
  Outcome,
  Problem,
  t,
  toolInWords,
  useAction,
  usePanel,
  useQuery,
  useStore,
} from '#ui/index.ts';
import { type Ending, endingOf } from '../chat/endings.ts';
import { QuestionCard } from './question-card.tsx';

function Permissions(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('permission.list', {}, 'approvals');
  const action = useAction(data?.permissions);

  async function revoke(tool: string): Promise<string> {
    await client.call('permission.revoke', { tool });
    focusPage();
    return t('“{tool}” will ask again.', { tool: toolInWords(tool) });
  }

  return (
    <section className="card stack tight" aria-label={t('Always allowed')}>
      <h2>{t('Always allowed')}</h2>
      <Problem>{error}</Problem>
      {data?.permissions.length === 0 && <p className="hint">{t('Nothing. “Always allow” puts a tool here.')}</p>}
      <ul className="entries">
        {data?.permissions.map(({ tool, grantedAt }) => (
          <li key={tool}>
            <p>
              <span title={tool}>{toolInWords(tool)}</span>{' '}
              <span className="hint">{t('since {grantedAt}', { grantedAt: formatWhen(grantedAt) })}</span>
            </p>
            <Button
              className="small"
              aria-label={t('Revoke {tool}', { tool: toolInWords(tool) })}
              onClick={() => action.run(() => revoke(tool))}
            >
              {t('Revoke')}
            </Button>
          </li>
        ))}
      </ul>
      <Outcome action={action} />
    </section>
  );
}

interface Told {
  tone?: Ending['tone'];
  text: string;
}

/** The reply stays beside an error, because the call may have been made before the turn went wrong. */
function toldOf(turn: TurnResult): Told {
  return { tone: endingOf(turn)?.tone, text: [turn.reply, turn.error?.message].filter(Boolean).join(' ') };
}

export function ApprovalsPage(): ReactNode {
  const { client, questions } = usePanel();
  const open = useStore(questions);
  const [reply, setReply] = useState<Told>();

  function tellReply(turnId: string): void {
    setReply(undefined);
    client
      .call('turn.wait', { turnId, untilBackground: true })
      .then(toldOf, (error): Told => ({ tone: 'bad', text: messageOf(error) }))
      .then(setReply);
  }

  return (
    <ColumnPage title={t('Approvals')}>
      <p className="lead">{t('What Sayso is waiting for you to decide, in any conversation.')}</p>
      <div role="status" className="outcome">
        {reply?.text && <Notice tone={reply.tone}>{reply.text}</Notice>}
      </div>
      {open.length === 0 && <p className="empty">{t('Nothing is waiting.')}</p>}
      {open.map((question) => (
        <QuestionCard key={question.id} question={question} alone onAnswered={tellReply} />
      ))}
      <Permissions />
    </ColumnPage>
  );
}
