import { type ReactNode, useState } from 'react';
import { messageOf } from '#protocol/index';
import {
  Button,
  ColumnPage,
  focusPage,
  formatWhen,
  Notice,
  Outcome,
  Problem,
  toolInWords,
  useAction,
  usePanel,
  useQuery,
  useStore,
} from '#ui/index.ts';
import { QuestionCard } from './question-card.tsx';

function Permissions(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('permission.list', {}, 'approvals');
  const action = useAction(data?.permissions);

  async function revoke(tool: string): Promise<string> {
    await client.call('permission.revoke', { tool });
    focusPage();
    return `“${toolInWords(tool)}” will ask again.`;
  }

  return (
    <section className="card stack tight" aria-label="Always allowed">
      <h2>Always allowed</h2>
      <Problem>{error}</Problem>
      {data?.permissions.length === 0 && <p className="hint">Nothing. “Always allow” puts a tool here.</p>}
      <ul className="entries">
        {data?.permissions.map(({ tool, grantedAt }) => (
          <li key={tool}>
            <p>
              <span title={tool}>{toolInWords(tool)}</span> <span className="hint">since {formatWhen(grantedAt)}</span>
            </p>
            <Button
              className="small"
              aria-label={`Revoke ${toolInWords(tool)}`}
              onClick={() => action.run(() => revoke(tool))}
            >
              Revoke
            </Button>
          </li>
        ))}
      </ul>
      <Outcome action={action} />
    </section>
  );
}

export function ApprovalsPage(): ReactNode {
  const { client, questions } = usePanel();
  const open = useStore(questions);
  const [reply, setReply] = useState('');

  function tellReply(turnId: string): void {
    setReply('');
    client
      .call('turn.wait', { turnId, untilBackground: true })
      .then(({ reply, error }) => error?.message ?? reply, messageOf)
      .then(setReply);
  }

  return (
    <ColumnPage title="Approvals">
      <p className="lead">What Sayso is waiting for you to decide, in any conversation.</p>
      <div role="status" className="outcome">
        {reply && <Notice>{reply}</Notice>}
      </div>
      {open.length === 0 && <p className="empty">Nothing is waiting.</p>}
      {open.map((question) => (
        <QuestionCard key={question.id} question={question} alone onAnswered={tellReply} />
      ))}
      <Permissions />
    </ColumnPage>
  );
}
