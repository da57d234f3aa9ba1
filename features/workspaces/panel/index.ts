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
  tools: {
    file_list: phrase('List files'),
    file_read: phrase('Read a file'),
    file_search: phrase('Search files'),
    file_write: phrase('Write a file'),
    file_edit: phrase('Edit a file'),
    file_move: phrase('Move a file'),
    file_delete: phrase('Delete a file'),
    file_check: phrase('Check the files'),
    file_propose: phrase('Propose changes'),
    proposal_list: phrase('List the proposals'),
    proposal_describe: phrase('Describe a proposal'),
    proposal_diff: phrase('Show a proposal’s changes'),
    proposal_apply: phrase('Apply a proposal'),
    proposal_undo: phrase('Undo a proposal'),
    proposal_discard: phrase('Discard a proposal'),
    proposal_discard_other: phrase('Discard another conversation’s proposal'),
    folder_history: phrase('Read a folder’s history'),
  },
};
