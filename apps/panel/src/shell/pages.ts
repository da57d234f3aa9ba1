import type { ComponentType } from 'react';
import { ChatPage } from '../chat/chat-page.tsx';
import { ListsPage } from '../lists/lists-page.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { TasksPage } from '../tasks/tasks-page.tsx';
import type { IconName } from '../ui/icon.tsx';

export interface PageEntry {
  /** It is at `#/PATH`, and gets what follows as `item`. */
  path: string;
  label: string;
  icon: IconName;
  View: ComponentType<{ item?: string }>;
}

/** The navigation, in order. The first page is the default. */
export const PAGES: [PageEntry, ...PageEntry[]] = [
  { path: '', label: 'Conversation', icon: 'chat', View: ChatPage },
  { path: 'lists', label: 'Lists', icon: 'list', View: ListsPage },
  { path: 'tasks', label: 'Tasks', icon: 'tasks', View: TasksPage },
  { path: 'settings', label: 'Settings', icon: 'settings', View: SettingsPage },
];
