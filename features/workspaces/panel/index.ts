import type { PageEntry } from '../../../apps/panel/src/shell/pages.ts';
import { FoldersPage } from './folders-page.tsx';
import { ProposalBadge, ProposalsPage } from './proposals-page.tsx';
import { WorkspacesPage } from './workspaces-page.tsx';

export const WORKSPACES_PAGES: PageEntry[] = [
  { path: 'proposals', label: 'Proposals', icon: 'diff', View: ProposalsPage, Badge: ProposalBadge },
  { path: 'folders', label: 'Folders', icon: 'folder', View: FoldersPage },
  { path: 'workspaces', label: 'Workspaces', icon: 'copy', View: WorkspacesPage },
];
