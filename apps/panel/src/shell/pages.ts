import type { ComponentType } from 'react';
import { ApprovalsPage } from '../approvals/approvals-page.tsx';
import { QuestionBadge } from '../approvals/question-count.tsx';
import { ChatPage } from '../chat/chat-page.tsx';
import { EVIDENCE_PAGES } from '../evidence/pages.ts';
import { GUIDANCE_PAGES } from '../guidance/pages.ts';
import { ListsPage } from '../lists/lists-page.tsx';
import { McpPage } from '../mcp/mcp-page.tsx';
import { MEMORY_PAGES } from '../memory/pages.ts';
import { RemindersPage } from '../reminders/reminders-page.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { STORES_PAGES } from '../stores/pages.ts';
import { TasksPage } from '../tasks/tasks-page.tsx';
import type { IconName } from '../ui/icon.tsx';
import { WORKSPACES_PAGES } from '../workspaces/pages.ts';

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
