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

/** The navigation, in order. The first page is the default. */
export const PAGES: [PageEntry, ...PageEntry[]] = [
  { path: '', label: 'Conversation', icon: 'chat', View: ChatPage },
  { path: 'approvals', label: 'Approvals', icon: 'shield', View: ApprovalsPage, Badge: QuestionBadge },
  { path: 'reminders', label: 'Reminders', icon: 'bell', View: RemindersPage },
  { path: 'lists', label: 'Lists', icon: 'list', View: ListsPage },
  ...STORES_PAGES,
  ...MEMORY_PAGES,
  ...EVIDENCE_PAGES,
  ...WORKSPACES_PAGES,
  ...GUIDANCE_PAGES,
  { path: 'tasks', label: 'Tasks', icon: 'tasks', View: TasksPage },
  { path: 'mcp', label: 'MCP servers', icon: 'plug', View: McpPage },
  { path: 'settings', label: 'Settings', icon: 'settings', View: SettingsPage },
];
