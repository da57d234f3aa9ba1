import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { createEvents } from '#agent/events';
import type { Tool } from '#agent/tools/tool';
import { openDatabase } from '#db/database';
import { createHost, type Host } from '#host/host';
import { defaultModelsDir } from '#models/files';
import type { HostEvent } from '#protocol/events';
import type { EffectiveSettings } from '#protocol/settings';
import type { TurnRequest, TurnResult } from '#protocol/turn';
import { installation, overridesFrom, readSettings } from '#server/installation';
import { type DatabaseKind, migratedLocation } from './databases.ts';
import { tempFolder } from './folders.ts';
import { type ScriptedReply, type ScriptedRequest, startScriptedModel } from './scripted-model.ts';

type Answer = ScriptedReply | ((request: ScriptedRequest) => ScriptedReply | Promise<ScriptedReply>);

/** The model's answers by purpose: `execute`, or the name of a deliberate prompt. The last of a list repeats. */
export type Scripts = Partial<Record<keyof typeof MARKS | 'execute', Answer[]>>;

const MARKS = {
  select: 'You choose which task',
  hints: 'You plan a search',
  depth: 'You decide how far back',
  relevance: 'You filter what',
  compose: 'You rewrite',
  judge: 'You check an assistant',
  review: 'You review lessons',
  resolve: "An assistant's attempt",
  kind: 'An assistant keeps notes on',
  compare: 'An assistant compares two',
};

export const verdict = (fields: object = {}): string =>
  JSON.stringify({ claimsBacked: true, taskDone: true, requestDone: true, undone: '', ...fields });

export const calling = (name: string, input: unknown, text?: string): ScriptedReply => ({
  text,
  toolCalls: [{ name, arguments: input }],
});

const USUAL: Scripts = {
  select: ['{"task":"converse"}'],
  hints: ['{"hints":[]}'],
  compose: ['{"input":""}'],
  judge: [verdict()],
  resolve: ['{"next":"refine","advice":"Try harder."}'],
};

export interface TestHost {
  host: Host;
  settings: EffectiveSettings;
  /** What makes a caller's settings those of the scripted model. */
  overrides: ReturnType<typeof overridesFrom>;
  /** The host's events and the model's requests since the last `script`. */
  events: HostEvent[];
  requests: (ScriptedRequest & { purpose: string })[];
  /** Starts a scenario in a session of its own. */
  script(scripts: Scripts): { session: string };
  ask(text: string, request?: Partial<TurnRequest>, settings?: Partial<EffectiveSettings>): Promise<TurnResult>;
  writeTask(name: string, text: string): void;
}

const cleanUps: (() => Promise<unknown>)[] = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** A whole host in this process, with real embeddings and a scripted language model. */
export async function testHost(kind: DatabaseKind, tools: Tool[] = []): Promise<TestHost> {
  const home = tempFolder();
  const events: HostEvent[] = [];
  const requests: TestHost['requests'] = [];
  let scripts: Scripts = {};
  let session = 0;

  const model = await startScriptedModel((request) => {
    const purpose = (Object.entries(MARKS).find(([, mark]) => request.system.startsWith(mark))?.[0] ??
      'execute') as keyof Scripts;
    const answers = scripts[purpose] ?? USUAL[purpose] ?? [{ status: 400, message: `No script for ${purpose}` }];
    const answer = answers[Math.min(answers.length - 1, requests.filter((seen) => seen.purpose === purpose).length)];
    requests.push(Object.assign(request, { purpose }));
    return typeof answer === 'function' ? answer(request) : (answer as ScriptedReply);
  });
  const overrides = overridesFrom({
    SAYSO_MODEL: 'scripted',
    OPENAI_BASE_URL: model.url,
    SAYSO_LEARN_FACTS: 'plain',
    SAYSO_SECOND_LOOK: 'off',
  });
  const settings = readSettings(home, overrides);
  const location = await migratedLocation(kind);
  const database = openDatabase(location);
  const host = await createHost({
    installation,
    home,
    modelsDir: defaultModelsDir(),
    settings: { ...settings, databaseUrl: 'url' in location ? location.url : undefined },
    overrides,
    database,
    events: createEvents(),
    tools,
  });
  host.events.listen((broadcast) => 'event' in broadcast && events.push(broadcast.event));
  cleanUps.push(async () => {
    host.turns.cancelAll();
    await Promise.all([host.close(), model.close()]);
  });

  return {
    host,
    settings,
    overrides,
    events,
    requests,
    script(next) {
      scripts = next;
      events.length = requests.length = 0;
      return { session: `scenario ${++session}` };
    },
    async ask(text, request, changed) {
      const { turnId } = await host.turns.submit(
        { session: `scenario ${session}`, text, ...request },
        { ...settings, ...changed },
      );
      return host.turns.wait(turnId);
    },
    writeTask(name, text) {
      mkdirSync(join(home, 'tasks'), { recursive: true });
      writeFileSync(join(home, 'tasks', `${name}.md`), text);
    },
  };
}
