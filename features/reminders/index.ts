import { defineFeature, type Sentences } from '#agent/index';
import { understanding } from '#agent/sentences/understand';
import { data } from './data-hooks.ts';
import { remindersPart } from './day.ts';
import { coverage, createScheduler } from './delivery/scheduler.ts';
import { followEvents } from './events/follow.ts';
import { beforeTool } from './events/tool.ts';
import { reminderHandlers } from './handlers.ts';
import { createPlanner } from './plan.ts';
import { protocol } from './protocol.ts';
import { reminderSentences } from './sentences/commands.ts';
import { markSeen } from './store.ts';
import { reminderTools } from './tools.ts';
import { undo } from './undo.ts';

export const feature = defineFeature({
  needs: [
    'claims',
    'db',
    'databaseUrl',
    'events',
    'hostId',
    'isServing',
    'settings',
    'catalogs',
    'toolbox',
    'turns',
    'privateTexts',
    'features',
    'timers',
    'mcp',
    'calendar',
  ],
  protocol,
  data,
  create(host) {
    const { db, events, features } = host;
    const refresh = (): void => events.changed('reminders');
    const isCovered = coverage(host.isServing);
    const others = () => features.flatMap(({ commands = [] }) => commands).filter((one) => one !== sentences);
    const planFor = createPlanner(host, (text, context) =>
      understanding(others(), { allows: () => true, rulesOf: host.toolbox.rulesOf })(text, context),
    );
    const sentences: Sentences = reminderSentences(planFor, host.calendar);
    const tools = reminderTools({ planFor, isCovered });
    const withEvents = [...tools, beforeTool(host.calendar, isCovered)];
    let stopFollowing: (() => Promise<void>) | undefined;
    const scheduler = createScheduler(host);
    return {
      access: 'anyone',
      handlers: (settings) => reminderHandlers({ db, events, scheduler, isCovered }, settings),
      tools: () => (host.calendar.isConnected() ? withEvents : tools),
      commands: [sentences],
      day: remindersPart,
      async heard({ id, kind }) {
        if (protocol.announcements.some((own) => own === kind)) await markSeen(db, [id]).then(refresh);
      },
      undo,
      refresh,
      async start() {
        await scheduler.start();
        stopFollowing = followEvents(host);
      },
      isBusy: scheduler.isBusy,
      async close() {
        await stopFollowing?.();
        await scheduler.close();
      },
    };
  },
});
