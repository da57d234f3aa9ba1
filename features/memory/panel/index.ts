import type { PanelFeature } from '#ui/index.ts';
import { MemoryPage } from './memory-page.tsx';
import { Notices } from './notices.tsx';

export const memory: PanelFeature = {
  // Forgetting erases the text of turns that have already ended.
  start: ({ client, chat }) =>
    client.on('event', (event) => event.type === 'changed' && event.what === 'memory' && chat.reload()),
  pages: [{ path: 'memory', label: 'Memory', icon: 'book', group: 'Knowledge', View: MemoryPage }],
  Announcements: Notices,
  settingsGroups: [
    {
      title: 'Memory',
      about: 'Sayso always keeps what you ask it to remember.',
      fields: [
        {
          name: 'learnFacts',
          label: 'Facts said in passing',
          hint: 'Plain ones, such as “I live in Leeds”, need no language model.',
          choices: { all: 'Keep them', plain: 'Keep only plain ones', off: 'Keep none' },
        },
      ],
    },
  ],
};
