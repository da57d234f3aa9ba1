import { basename, dirname, join } from 'node:path';
import { ask } from '#client/ask';
import type { Client } from '#client/client';
import { overridesFrom, readSettings } from '#server/installation';
import { type BenchContext, percentOf, type Suite } from '../figure.ts';
import { serveEmbeddedModel, serveRecogniser } from '../peers/lent.ts';
import { pipecat } from '../peers/pipecat.ts';
import { readClips, spread } from '../transcribe/clips.ts';
import { wordErrorPercent } from '../word-errors.ts';
import { type LiveClip, prepareClips } from './clips.ts';
import { COMMANDS, speakCommands } from './commands.ts';
import { comparing, type Run } from './figures.ts';
import { everyFeature } from './full-home.ts';
import type { Outcome } from './outcome.ts';
import { FLOOR_MS } from './play.ts';
import { type Course, race } from './race.ts';
import { saysoSide } from './sayso.ts';
import { COMMAND_TOOL, PRICE_TOOL } from './tool.ts';

const TURNS = 200;
const ORDERS_PER_TURN = 0.12;
const REQUESTS = ['commands-en', 'librispeech-other'];
/** A side's first turn also loads the model, and has it read the instructions. */
const LOCAL_GIVE_UP_MS = 120_000;

/** With no `count`, each clip once. Otherwise they repeat, or are thinned out evenly. */
async function clipsIn({ data }: BenchContext, folders: string[], count?: number): Promise<LiveClip[]> {
  const all = (await readClips(join(data, 'speech'))).filter(({ path }) => folders.includes(basename(dirname(path))));
  if (count === 0) return [];
  if (all.length === 0) throw new Error(`${data} has no speech/${folders.join(' or speech/')}.`);
  const distinct = await prepareClips(spread(all, count));
  const total = count ?? distinct.length;
  const rounds = Array.from({ length: Math.floor(total / distinct.length) }, () => distinct);
  return [...rounds.flat(), ...spread(distinct, total % distinct.length)];
}

/** A side that needs no model for a request would be flattered by it. */
const isModels = ({ fromModel }: Outcome): boolean => fromModel;
const usedTool = ({ stages }: Outcome): boolean => 'tool ran' in stages;
const isUnanswered = ({ ms }: Outcome): boolean => ms === undefined;
const isCutOff = ({ cutOff }: Outcome): boolean => cutOff;

const wordErrors = (clips: LiveClip[], { outcomes }: Run): number =>
  wordErrorPercent(clips.map(({ text }, turn) => ({ reference: text, heard: outcomes[turn]?.transcript ?? '' })));

/** Questions for the model, and then orders with long pauses. */
const questions: Suite = async (context) => {
  const count = Math.min(TURNS, context.limit ?? TURNS);
  const requests = await clipsIn(context, REQUESTS, count);
  const orders = await clipsIn(context, ['coffee-orders'], Math.ceil(count * ORDERS_PER_TURN));
  const sides = [saysoSide({ furnish: await everyFeature(context) }), pipecat(context)];
  const runs = await race(context, sides, { clips: [...requests, ...orders] });
  const part = (start: number, end?: number) =>
    comparing(
      context,
      runs.map((run) => ({ ...run, outcomes: run.outcomes.slice(start, end) })),
    );
  const { times, figure, count: tally } = part(0, requests.length);
  const mean = (key: 'modelCalls' | 'uncachedTokens') => (run: Run) =>
    run.outcomes.reduce((sum, outcome) => sum + outcome[key], 0) / run.outcomes.length;
  times('voice-to-voice', isModels);
  figure('voice-to-voice-floor', 'ms', () => FLOOR_MS);
  tally('turns-cut-off', isCutOff);
  tally('turns-unanswered', isUnanswered);
  figure('live-word-errors', '%', (run) => wordErrors(requests, run));
  figure('model-calls-per-turn', 'calls', mean('modelCalls'));
  figure('uncached-tokens-per-turn', 'tokens', mean('uncachedTokens'));
  figure('live-memory', 'MB', ({ memoryMb }) => memoryMb);
  part(requests.length).figure('coffee-orders-one-turn', '%', ({ outcomes }) =>
    percentOf(outcomes, ({ turns, cutOff }) => turns === 1 && !cutOff),
  );
};

/** Pipecat with Sayso's recogniser, so that what is left of the difference is the overlap. */
const engine: Suite = async (context) => {
  const clips = await clipsIn(context, REQUESTS, context.limit);
  const sayso = saysoSide({ furnish: await everyFeature(context) });
  const recogniser = await serveRecogniser();
  const runs = await race(context, [sayso, pipecat(context, { recogniserUrl: recogniser.url })], { clips }).finally(
    recogniser.close,
  );
  const { times, figure, count } = comparing(context, runs);
  times('voice-to-voice-engine', isModels);
  count('engine-turns-cut-off', isCutOff);
  figure('engine-word-errors', '%', (run) => wordErrors(clips, run));
};

/** The model looks up the price of each coffee order before it answers. */
const tool: Suite = async (context) => {
  const clips = await clipsIn(context, ['coffee-orders', 'more-orders'], context.limit);
  const sides = [
    saysoSide({ furnish: await everyFeature(context, PRICE_TOOL) }),
    pipecat(context, { tool: PRICE_TOOL }),
  ];
  const { times, count } = comparing(context, await race(context, sides, { clips, tool: PRICE_TOOL }));
  times('voice-to-voice-tool', (outcome) => usedTool(outcome) && isModels(outcome));
  count('tool-turns-not-done', (outcome) => !usedTool(outcome) || !isModels(outcome) || isUnanswered(outcome));
};

/** Sayso's own code carries each command out. The peer's model calls a tool, and then words the reply. */
const commands: Suite = async (context) => {
  const chosen = COMMANDS.slice(0, context.limit);
  const texts = chosen.map(([spoken]) => spoken);
  const clips = await prepareClips(await speakCommands(texts, context.cacheDir));
  let client: Client;
  const onClient = (connected: Client): void => {
    client = connected;
  };
  const sayso = saysoSide({ furnish: await everyFeature(context), onClient, toolEffect: 'change' });
  const before: Course['before'] = async (side, index) => {
    for (const text of (side === sayso && chosen[index]?.slice(1)) || []) await ask(client, { text, new: true });
  };
  const sides = [sayso, pipecat(context, { tool: COMMAND_TOOL })];
  const { times, count } = comparing(context, await race(context, sides, { clips, before, tool: COMMAND_TOOL }));
  times('voice-to-voice-command', usedTool);
  count('commands-not-done', (outcome) => !usedTool(outcome) || isUnanswered(outcome));
};

/** The embedded model on both sides. They run one after the other, since Sayso uses the model between turns too. */
const local: Suite = async (context) => {
  const { SAYSO_LOCAL_MODEL } = process.env;
  const course = { clips: await clipsIn(context, REQUESTS, context.limit), giveUpMs: LOCAL_GIVE_UP_MS };
  const sayso = saysoSide({ furnish: await everyFeature(context), env: { SAYSO_MODEL: '', SAYSO_LOCAL_MODEL } });
  const ours = await race(context, [sayso], course);
  const model = await serveEmbeddedModel(readSettings('', overridesFrom({ SAYSO_LOCAL_MODEL }), {}));
  const theirs = await race(context, [pipecat(context, { modelUrl: model.url })], course).finally(model.close);
  const { times, count } = comparing(context, [...ours, ...theirs]);
  times('voice-to-voice-local', isModels);
  count('local-turns-unanswered', isUnanswered);
};

export const RACES: Record<string, Suite> = { questions, engine, tool, commands, local };
