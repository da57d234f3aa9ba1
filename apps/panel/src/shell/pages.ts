import type { ComponentType } from 'react';
import { EVIDENCE_PAGES } from '#features/evidence/panel/index';
import { GUIDANCE_PAGES } from '#features/guidance/panel/index';
import { MEMORY_PAGES } from '#features/memory/panel/index';
import { STORES_PAGES } from '#features/stores/panel/index';
import { WORKSPACES_PAGES } from '#features/workspaces/panel/index';
import type { IconName } from '#ui/icon.tsx';
import { ListsPage } from '../../../../features/lists/panel/lists-page.tsx';
import { McpPage } from '../../../../features/mcp/panel/mcp-page.tsx';
import { RemindersPage } from '../../../../features/reminders/panel/reminders-page.tsx';
import { ApprovalsPage } from '../approvals/approvals-page.tsx';
import { QuestionBadge } from '../approvals/question-count.tsx';
import { ChatPage } from '../chat/chat-page.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { TasksPage } from '../tasks/tasks-page.tsx';

export interface PageEntry {
  /** It is at `#/PATH`, and gets what follows as `item`. */
  path: string;
  label: string;
  icon: IconName;
  Badge?: ComponentType;
  View: ComponentType<{ item?: string }>;
}

/** Folded in the sidebar, unless one of its pages is shown. */
export interface PageGroup {
  label: string;
  icon: IconName;
  pages: PageEntry[];
}

export const DEFAULT_PAGE: PageEntry = { path: '', label: 'Conversation', icon: 'chat', View: ChatPage };

/** The sidebar, in order. */
export const NAVIGATION: (PageEntry | PageGroup)[] = [
  DEFAULT_PAGE,
  { path: 'approvals', label: 'Approvals', icon: 'shield', View: ApprovalsPage, Badge: QuestionBadge },
  { path: 'reminders', label: 'Reminders', icon: 'bell', View: RemindersPage },
  { path: 'lists', label: 'Lists', icon: 'list', View: ListsPage },
  ...STORES_PAGES,
  { label: 'Knowledge', icon: 'book', pages: [...MEMORY_PAGES, ...GUIDANCE_PAGES, ...EVIDENCE_PAGES] },
  {
    label: 'Work',
    icon: 'folder',
    pages: [
      ...WORKSPACES_PAGES,
      { path: 'tasks', label: 'Tasks', icon: 'tasks', View: TasksPage },
      { path: 'mcp', label: 'MCP servers', icon: 'plug', View: McpPage },
    ],
  },
  { path: 'settings', label: 'Settings', icon: 'settings', View: SettingsPage },
];

export const PAGES = NAVIGATION.flatMap((entry) => ('pages' in entry ? entry.pages : entry));
