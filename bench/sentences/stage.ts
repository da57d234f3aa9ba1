import { randomUUID } from 'node:crypto';
import { createEvents } from '#agent/events';
import type { Command, Sentences, ToolCall, ToolOutput } from '#agent/index';
import { understanding } from '#agent/sentences/understand';
import type { Db } from '#db/database';
import { createHost, type Host } from '#host/host';
import { defaultModelsDir } from '#models/files';
import { messageOf } from '#protocol/errors';
import { installation, overridesFrom, readSettings } from '#server/installation';
import { withEmptyDatabase } from '../empty-database.ts';

export const TIME_ZONE = 'Europe/Berlin';

/** What a request led to with no model. */
export interface Result {
  /** The tools that it called, or that its question is about. None if it went to the model. */
  tools: string[];
  asks: boolean;
  /** A change was made. One outside the database counts, although it is not run. */
  changed: boolean;
  data: unknown;
  note: string;
}

export interface Scene {
  db: Db;
  now: Date;
  use(tool: string, input: ToolCall['arguments'], language?: string): Promise<ToolOutput>;
  say(text: string): Promise<Result>;
}

export interface Stage {
  host: Host;
  /** With the shipped features, and any further sentences, in an empty home that expects English. */
  understand(text: string, further?: Sentences[]): Promise<Command | undefined>;
  /** Plays a scene at a moment, and rolls back whatever it wrote. */
  play<T>(now: Date, work: (scene: Scene) => Promise<T>): Promise<T>;
}

/** A host whose tools are called without turns, so that ten thousand requests take seconds. */
export async function withStage(cacheDir: string, work: (stage: Stage) => Promise<void>): Promise<void> {
  await withEmptyDatabase({ cacheDir, serverUrl: process.env.SAYSO_TEST_DATABASE_URL }, async (db, home) => {
    const overrides = overridesFrom({});
    const settings = readSettings(home, overrides);
    const database = Promise.resolve(db);
    const modelsDir = defaultModelsDir();
    const host = await createHost({ installation, home, modelsDir, settings, database, events: createEvents() });
    const [sessionId, conversationId] = [randomUUID(), randomUUID()];
    await db.insertInto('sessions').values({ id: sessionId, name: sessionId }).execute();
    await db.insertInto('conversations').values({ id: conversationId, sessionId }).execute();
    const place = { sessionId, conversationId, timeZone: TIME_ZONE, language: 'en' };
    const commands = host.features.flatMap((feature) => feature.commands ?? []);
    const reader = (further: Sentences[] = []) =>
      understanding([...commands, ...further], { allows: () => true, rulesOf: host.toolbox.rulesOf });
    const understand = reader();
    const toolNamed = (name: string) => host.toolbox.all().find((tool) => tool.name === name);

    function sceneIn(tx: Db, now: Date): Scene {
      async function use(name: string, input: unknown, language = 'en', request = ''): Promise<ToolOutput> {
        const tool = toolNamed(name);
        if (tool?.kind !== 'builtin') return { say: '' };
        return tool.run(tool.input.parse(input), { ...place, db: tx, now, turnId: randomUUID(), request, language });
      }
      async function say(text: string): Promise<Result> {
        const command = await understand(text, { ...place, db: tx, now });
        const result: Result = { tools: [], asks: false, changed: false, data: undefined, note: '' };
        if (!command) return result;
        if ('question' in command) {
          return { ...result, tools: [command.tool], asks: command.question.endsWith('?'), note: command.question };
        }
        for (const { tool, arguments: input } of command.calls) {
          if (['always', 'each-time'].includes(toolNamed(tool)?.approval ?? '')) {
            return { ...result, tools: [...result.tools, tool], asks: true, note: `${result.note}${tool} asks first.` };
          }
          const output = await use(tool, input, command.language, text).catch(messageOf);
          result.tools.push(tool);
          result.note += `${tool} ${JSON.stringify(input)} ${typeof output === 'string' ? output : output.say} `;
          if (typeof output === 'string') result.asks ||= output.endsWith('?');
          else
            Object.assign(result, {
              data: output.data,
              changed: result.changed || toolNamed(tool)?.effect === 'change',
            });
        }
        return result;
      }
      return { db: tx, now, use, say };
    }

    try {
      await work({
        host,
        understand: (text, further) => reader(further)(text, { ...place, db, now: new Date() }),
        async play(now, scene) {
          const tx = await db.startTransaction().execute();
          return scene(sceneIn(tx, now)).finally(() => tx.rollback().execute());
        },
      });
    } finally {
      await host.close();
    }
  });
}
