import { defineFeature } from '#agent/index';
import { allowsTool } from '#agent/tasks/catalog';
import { briefingSentences } from './commands.ts';
import { briefingHandlers } from './handlers.ts';
import { partsOf } from './parts.ts';
import { protocol } from './protocol.ts';
import { briefingTools, GREET } from './tools.ts';

export const feature = defineFeature({
  needs: ['db', 'events', 'features', 'settings'],
  protocol,
  data: { quotesNames: 'briefing_' },
  create(host) {
    const tools = briefingTools(host, host.settings);
    return {
      // Each part keeps the access of its own feature.
      access: 'anyone',
      commands: [briefingSentences(() => partsOf(host.features))],
      tools: () => tools,
      // A model greets in its own words.
      toolsFor: async ({ task, needed, settings }) =>
        briefingTools(host, () => settings).filter(
          ({ name }) => allowsTool(task, name) && (name !== GREET || needed.includes(name)),
        ),
      handlers: (settings) => briefingHandlers(host, settings),
      undo: { tables: { briefing_left_out: {} } },
      refresh: () => host.events.changed('briefing'),
    };
  },
});
