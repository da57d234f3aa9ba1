import { type PanelFeature, phrase } from '#ui/index.ts';
import { FoldersPage } from './folders-page.tsx';
import { followProposals, ProposalLink } from './proposal-link.tsx';
import { ProposalBadge, ProposalsPage } from './proposals-page.tsx';
import { WorkspacesPage } from './workspaces-page.tsx';

export const workspaces: PanelFeature = {
  connects: { title: phrase('A folder'), about: phrase('Ask about your own documents.'), path: 'folders' },

  start: followProposals,
  UnderReply: ProposalLink,
  pages: [
    {
      path: 'proposals',
      label: phrase('Proposals'),
      icon: 'diff',
      group: 'Work',
      View: ProposalsPage,
      Badge: ProposalBadge,
    },
    { path: 'folders', label: phrase('Folders'), icon: 'folder', group: 'Work', View: FoldersPage },
    { path: 'workspaces', label: phrase('Workspaces'), icon: 'copy', group: 'Work', View: WorkspacesPage },
  ],
};
