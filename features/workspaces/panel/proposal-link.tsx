import type { ReactNode } from 'react';
import { createStore, Icon, type Panel, type ShownTurn, t, useStore, watchQuery } from '#ui/index.ts';
import type { Proposal } from '../protocol.ts';

const proposals = createStore<Proposal[]>([]);

/** One query serves every turn of the conversation. */
export function followProposals({ client }: Panel): () => void {
  const { stop } = watchQuery(client, {
    method: 'proposal.list',
    params: {},
    topic: 'proposals',
    onFetched: ({ data }) => data && proposals.set(data.proposals),
  });
  return () => {
    stop();
    proposals.set([]);
  };
}

/** Leads to the proposal that a turn made, or was about. */
export function ProposalLink({ turn: { turnId, receipts } }: { turn: ShownTurn }): ReactNode {
  const named = receipts.flatMap(({ tool, arguments: input }) =>
    tool.startsWith('proposal_') ? Object(input).digest : [],
  );
  const proposal = useStore(proposals).find((one) => one.turnId === turnId || named.includes(one.digest));
  if (!proposal) return null;
  return (
    <div className="row">
      <a className="button small" href={`#/proposals/${proposal.digest}`}>
        <Icon name="diff" /> {t('Open the proposal for {folder}', { folder: proposal.folder })}
      </a>
    </div>
  );
}
