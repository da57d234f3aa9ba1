import { type IconName, type PageEntry, phrase } from '#ui/index.ts';
import { ApprovalsPage } from '../approvals/approvals-page.tsx';
import { QuestionBadge } from '../approvals/question-count.tsx';
import { ChatPage } from '../chat/chat-page.tsx';
import { FEATURES } from '../features.ts';
import { SettingsPage } from '../settings/settings-page.tsx';
import { START_PATH } from '../start/progress.ts';
import { StartPage } from '../start/start-page.tsx';
import { TasksPage } from '../tasks/tasks-page.tsx';

/** Folded in the sidebar, unless one of its pages is shown. */
export interface PageGroup {
  label: string;
  icon: IconName;
  pages: PageEntry[];
}

export const DEFAULT_PAGE: PageEntry = { path: '', label: phrase('Conversation'), icon: 'chat', View: ChatPage };

const LISTED: PageEntry[] = [
  DEFAULT_PAGE,
  { path: 'approvals', label: phrase('Approvals'), icon: 'shield', View: ApprovalsPage, Badge: QuestionBadge },
  ...FEATURES.flatMap(({ pages = [] }) => pages),
  { path: 'tasks', label: phrase('Tasks'), icon: 'tasks', group: 'Work', View: TasksPage },
];

const pagesOf = (group: PageEntry['group']): PageEntry[] =>
  LISTED.filter((page) => page.group === group).sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

/** The sidebar, in order. */
export const NAVIGATION: (PageEntry | PageGroup)[] = [
  ...pagesOf(undefined),
  { label: phrase('Knowledge'), icon: 'book', pages: pagesOf('Knowledge') },
  { label: phrase('Work'), icon: 'folder', pages: pagesOf('Work') },
  { path: 'settings', label: phrase('Settings'), icon: 'settings', View: SettingsPage },
];

export const PAGES: PageEntry[] = [
  ...NAVIGATION.flatMap((entry) => ('pages' in entry ? entry.pages : entry)),
  { path: START_PATH, label: phrase('Getting started'), icon: 'check', View: StartPage },
];
