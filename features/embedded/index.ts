import { defineFeature, type EndedTurn } from '#agent/index';
import { examplesFor } from '#agent/loop/examples';
import { HISTORY_TURNS } from '#agent/loop/history';
import { readChoiceAhead, readTaskAhead } from '#agent/loop/read-ahead';
import { GENERAL_TASK } from '#agent/loop/select';
import { quietWork } from '#agent/turns/quiet-work';
import { readHistory } from '#agent/turns/records';
import { situationOf } from '#agent/turns/situation';
import { DEFAULT_LANGUAGE } from '#language/files';
import { isEmbedded } from '#models/language/models';
import type { ResolvedModel } from '#models/language/types';
import { localModelStatus } from '#models/local/weights';
import type { EffectiveSettings, Task } from '#protocol/index';
import { logFailure } from '#runtime/log';

/** Long enough for the voice to have made the sound of a short reply. */
const QUIET_MS = 1500;

declare module '#agent/services' {
  interface Services {
    /** Has the embedded model read ahead at once, without waiting for the host to be idle. */
    readAhead(): Promise<void>;
  }
}

/** Keeps the embedded model ready: while the host is idle, it reads what the next request's prompt will start with. */
export const feature = defineFeature({
  needs: [
    'events',
    'modelsDir',
    'db',
    'settings',
    'catalogs',
    'toolbox',
    'languageModels',
    'running',
    'privateTexts',
    'whenQuiet',
    'features',
    'memory',
  ],
  create(host) {
    const { events, modelsDir, catalogs, toolbox, languageModels, running, memory } = host;
    let isInUse = false;
    let last: Pick<EndedTurn, 'settings' | 'result'> | undefined;
    /** The tasks whose prefixes have been saved, as their model and revision. */
    const saved = new Set<string>();

    async function readAhead(model: ResolvedModel, settings: EffectiveSettings, signal: AbortSignal): Promise<void> {
      const { tasks, digest } = catalogs.current(last?.result);
      const { conversationId, sessionId, task: lastTask } = last?.result ?? {};
      const history = conversationId ? await readHistory(host, { conversationId, limit: HISTORY_TURNS }) : [];
      const situation = await situationOf(host, { settings, sessionId });
      async function read(task: Task, withHistory: boolean): Promise<void> {
        await host.whenQuiet();
        const tools = await toolbox.forAttempt({
          task,
          request: '',
          needed: [],
          language: DEFAULT_LANGUAGE,
          settings,
          signal,
        });
        const moment = { situation, now: new Date(), timeZone: settings.timeZone };
        await readTaskAhead(model, { ...moment, task, tools, history: withHistory ? history : [], signal });
      }

      const taught = tasks.filter((task) => examplesFor(task).length > 0 && isEmbedded(task));
      for (const task of taught) if (task.name === GENERAL_TASK) await read(task, true);
      await readChoiceAhead(model, { tasks, history, signal });
      const working = taught.filter(({ name }) => name !== GENERAL_TASK);
      for (const task of working) {
        const key = `${model.name} ${digest} ${task.name}`;
        if (!saved.has(key)) await read(task, false);
        saved.add(key);
      }
      for (const task of working) if (task.name === lastTask) await read(task, true);
    }

    const reading = quietWork({
      running,
      quietMs: QUIET_MS,
      async work(signal) {
        const settings = last?.settings ?? host.settings();
        if (!isInUse || !isEmbedded(settings) || !localModelStatus(settings.localModel, modelsDir).cached) return;
        await readAhead(await languageModels.resolve(settings, { signal }), settings, signal);
      },
    });

    /** The saved prefixes stay, since they hold none of the user's words and take minutes to read again. */
    async function erase(): Promise<void> {
      reading.interrupt();
      await languageModels.clear();
      reading.want();
    }
    let erasing = Promise.resolve();
    memory.afterForgetting(() => {
      erasing = erasing.then(erase).catch(logFailure("emptying the embedded model's memory failed"));
    });
    // The model may just have been downloaded or chosen, and the first request should not be what waits for its reading.
    events.onEvent((event) => {
      if (isInUse && event.type === 'changed' && event.what === 'settings') reading.want();
    });

    return {
      async warm() {
        isInUse = true;
        reading.want();
      },
      provides: {
        readAhead() {
          isInUse = true;
          return erasing.then(reading.now);
        },
      },
      access: 'anyone',
      forTurn: () => void reading.interrupt(),
      async afterTurn({ settings, result, trace }) {
        last = { settings, result };
        isInUse ||= trace.modelCalls.some(({ model }) => model === settings.localModel);
        if (isInUse) reading.want();
      },
      close: () => reading.close().then(() => erasing),
    };
  },
});
