import { defineFeature } from '#agent/index';
import { timeIn } from '#agent/loop/compose';
import { timerSentences } from './commands.ts';
import { data } from './data-hooks.ts';
import { labelOf } from './language.ts';
import { protocol, type Timer } from './protocol.ts';
import { timerTools } from './tools.ts';
import { undo } from './undo.ts';
import { type Timers, watchTimers } from './watch.ts';

export type { Timer };

declare module '#agent/services' {
  interface Services {
    timers: Timers;
  }
}

const MAX_IN_PROMPT = 8;

const noteOn = ({ label, state, endsAt }: Timer, timeZone: string): string =>
  `The ${label} is ${state}${state === 'running' && endsAt ? ` until ${timeIn(timeZone, new Date(endsAt))}` : ''}.`;

export const feature = defineFeature({
  needs: ['db', 'events'],
  protocol,
  data,
  async create({ db, events }) {
    const timers = watchTimers({ db, events });
    await timers.refresh();
    const ringing = (isHere = (_conversationId: string) => true) =>
      timers.known().filter(({ state, conversationId }) => state === 'ringing' && isHere(conversationId));
    return {
      provides: { timers },
      access: 'anyone',
      handlers: () => ({
        'timer.list': async () => ({ timers: await timers.refresh() }),
        'timer.dismiss': ({ id }) => timers.dismiss(id).then(() => ({})),
      }),
      tools: () => timerTools,
      commands: [timerSentences],
      names: () => timers.known().flatMap(({ name }) => name ?? []),
      situation: async ({ timeZone }) => ({
        notes: timers
          .known()
          .slice(0, MAX_IN_PROMPT)
          .map((timer) => noteOn(timer, timeZone)),
      }),
      alarms: {
        ringing: (isHere) =>
          ringing(isHere).map((timer) => ({ label: labelOf(timer, timer.language), language: timer.language })),
        async dismiss(isHere) {
          await (isHere ? Promise.all(ringing(isHere).map(({ id }) => timers.dismiss(id))) : timers.dismiss());
        },
        onChange: (listener) => events.onEvent(({ type }) => type === 'timers' && listener()),
      },
      showDevice: (event, owns) =>
        event.type === 'timers'
          ? { ...event, timers: event.timers.filter((one) => owns(one.conversationId)) }
          : undefined,
      undo,
      refresh: timers.check,
      // Each host keeps its own watch, and tells its own clients.
      receive({ type }) {
        if (type === 'timers') timers.check();
        return type === 'timers';
      },
      isBusy: () => timers.known().some(({ state }) => state === 'running'),
      close: async () => timers.close(),
    };
  },
});
