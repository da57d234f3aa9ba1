import type { ReactNode } from 'react';
import { shortId } from '#protocol/index';
import {
  Button,
  ColumnPage,
  formatWhen,
  Outcome,
  Problem,
  phrase,
  t,
  useAction,
  usePanel,
  useQuery,
  Verbatim,
} from '#ui/index.ts';
import type { Proposal } from '../protocol.ts';
import { DiffView } from './diff-view.tsx';

const TONES: Partial<Record<Proposal['state'], string>> = {
  pending: 'warning',
  applied: 'good',
  'restore-failed': 'bad',
};

const STATES: Record<Proposal['state'], string> = {
  pending: phrase('pending'),
  applying: phrase('applying'),
  applied: phrase('applied'),
  undoing: phrase('undoing'),
  replaced: phrase('proposal|replaced'),
  undone: phrase('undone'),
  discarded: phrase('discarded'),
  'restore-failed': phrase('restore failed'),
};

const State = ({ state }: Pick<Proposal, 'state'>): ReactNode => (
  <span className={`tag ${TONES[state] ?? ''}`}>{t(STATES[state])}</span>
);

export function ProposalBadge(): ReactNode {
  const pending = useQuery('proposal.list', { state: 'pending' }, 'proposals').data?.proposals ?? [];
  const failed = useQuery('proposal.list', { state: 'restore-failed' }, 'proposals').data?.proposals ?? [];
  const count = pending.length + failed.length;
  return count ? <span className="badge">{count}</span> : null;
}

function OneProposal({ digest: given }: { digest: string }): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('proposal.show', { digest: given }, 'proposals');
  const action = useAction(data?.proposal.state);
  // Discard has its own state, because `action` ignores clicks while the validator runs.
  const discarding = useAction(data?.proposal.state);
  if (!data) return <Problem>{error}</Problem>;
  const { digest, folder, state, summary, say, problem, updatedAt } = data.proposal;
  const [reason, ...output] = problem?.split('\n') ?? [];

  const write = (method: 'proposal.apply' | 'proposal.undo'): void =>
    action.run(async () => {
      discarding.reset();
      const { done, say } = await client.call(method, { digest });
      if (!done) throw new Error(say);
      return say;
    });
  const discard = (): void => discarding.run(async () => (await client.call('proposal.discard', { digest })).say);

  return (
    <>
      <div className="card stack">
        <h2>
          {folder} <State state={state} />
        </h2>
        <p dir="auto" className="whole-words">
          {summary || say}
        </p>
        <p className="hint whole-words">
          {formatWhen(updatedAt)} · <code>{digest}</code>
        </p>
        <div className="row" aria-busy={action.busy}>
          {(state === 'pending' || state === 'undone') && (
            <Button className="primary" onClick={() => write('proposal.apply')}>
              {action.busy ? t('Checking…') : t('Apply to {folder}', { folder })}
            </Button>
          )}
          {state === 'applied' && <Button onClick={() => write('proposal.undo')}>{t('Undo')}</Button>}
          {(state === 'pending' || state === 'undone') && <Button onClick={discard}>{t('Discard')}</Button>}
          {state === 'restore-failed' && <Button onClick={discard}>{t('Leave the folder as it is')}</Button>}
        </div>
      </div>
      <Outcome action={discarding.busy || discarding.done || discarding.error ? discarding : action} />
      {!action.error && !action.busy && <Problem>{reason}</Problem>}
      {output.length > 0 && <Verbatim>{output.join('\n')}</Verbatim>}
      <DiffView diff={data.diff} />
    </>
  );
}

function AllProposals(): ReactNode {
  const { data, error } = useQuery('proposal.list', {}, 'proposals');
  return (
    <>
      <p className="lead">{t('Changes to your folders wait here until you apply them, or say “apply it”.')}</p>
      <Problem>{error}</Problem>
      {data?.proposals.length === 0 && <p className="empty">{t('Nothing has been proposed.')}</p>}
      <ul className="card entries" aria-label={t('Proposals')}>
        {data?.proposals.map(({ digest, folder, state, say, updatedAt }) => (
          <li key={digest}>
            <div>
              <p>
                <a href={`#/proposals/${digest}`}>
                  <strong>{folder}</strong>: {say}
                </a>
              </p>
              <p className="hint">
                {formatWhen(updatedAt)} · {shortId(digest)}
              </p>
            </div>
            <State state={state} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function ProposalsPage({ item }: { item?: string }): ReactNode {
  return (
    <ColumnPage title={item ? t('Proposal {item}', { item: shortId(item) }) : t('Proposals')}>
      {item ? <OneProposal key={item} digest={item} /> : <AllProposals />}
    </ColumnPage>
  );
}
