import { defineFeature } from '#agent/index';
import { allowsTool } from '#agent/tasks/catalog';
import { nameInWords } from '#language/words';
import { calendarSentences } from './commands.ts';
import { createCopies } from './copy/copies.ts';
import { data } from './data-hooks.ts';
import { eventsPart } from './day.ts';
import { calendarHandlers } from './handlers.ts';
import { protocol } from './protocol.ts';
import { calendarService, contactsService } from './provide.ts';
import { calendarTools, RESTORE } from './tools/tools.ts';

export type * from './services.ts';

/** Tools are named in English. */
const CALENDAR_TOOL = /\b(calendars?|gcal|caldav|events?|agenda)\b/;

export const feature = defineFeature({
  needs: ['home', 'events', 'closing', 'toolbox', 'guardedAgent'],
  protocol,
  data,
  create(host) {
    const copies = createCopies(host);
    const tools = calendarTools(copies);
    const isServedElsewhere = (): boolean =>
      host.toolbox.all().some((tool) => !tools.includes(tool) && CALENDAR_TOOL.test(nameInWords(tool.name)));
    return {
      access: 'calendars',
      provides: { calendar: calendarService(copies), contacts: contactsService(copies) },
      handlers: () => calendarHandlers(copies),
      commands: [calendarSentences(copies, isServedElsewhere)],
      day: eventsPart(copies, isServedElsewhere),
      tools: () => tools,
      // No model is shown the tool that takes a change back, and none sees the others until there is a calendar.
      toolsFor: async ({ task, needed, settings }) =>
        calendarTools(copies, settings.defaultCalendar).filter(
          ({ name }) => allowsTool(task, name) && (needed.includes(name) || (name !== RESTORE && copies.isConnected())),
        ),
      dormantTasks: () => (copies.isConnected() ? [] : ['calendar']),
      start: copies.start,
    };
  },
});
