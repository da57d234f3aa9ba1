import { type PanelFeature, phrase } from '#ui/index.ts';
import { MemoryPage } from './memory-page.tsx';
import { Notices } from './notices.tsx';

export const memory: PanelFeature = {
  // Forgetting erases the text of turns that have already ended.
  start: ({ client, chat }) =>
    client.on('event', (event) => event.type === 'changed' && event.what === 'memory' && chat.reload()),
  pages: [{ path: 'memory', label: phrase('Memory'), icon: 'book', group: 'Knowledge', View: MemoryPage }],
  Announcements: Notices,
  settingsGroups: [
    {
      title: phrase('Memory'),
      about: phrase('Sayso always keeps what you ask it to remember.'),
      fields: [
        {
          name: 'learnFacts',
          label: phrase('Facts said in passing'),
          hint: phrase('Plain ones, such as “I live in Leeds”, need no language model.'),
          choices: { all: phrase('Keep them'), plain: phrase('Keep only plain ones'), off: phrase('Keep none') },
        },
      ],
    },
  ],
  tools: {
    memory_save: phrase('Remember a fact'),
    memory_search: phrase('Search the memories'),
    memory_forget: phrase('Forget a fact'),
  },
};
