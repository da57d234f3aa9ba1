import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { taskWithTool } from '#agent/loop/sharing';
import { USE_TASKS } from '#agent/loop/use-tasks';
import { defaultModelsDir } from '#models/files';
import type { TurnRequest, TurnResult } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { overridesFrom, readSettings } from '#server/installation';
import { type ScriptedReply, type ScriptedRequest, startScriptedModel } from '#test/scripted-model';
import { openThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { evenSample } from '../even-sample.ts';
import { median, percentOf, type Suite } from '../figure.ts';
import { startWebServices, writeServers } from '../reach/stand-ins.ts';
import { PASSING_VERDICT } from '../reliability/errands.ts';

interface Labelled {
  text: string;
  /** The tools that it needs. Those of a later step depend on an earlier one's result. */
  steps: string[][];
}

interface Played extends Labelled {
  /** The tools that were offered in each call of the model's tool loop. */
  offered: string[][];
  /** How many steps were made. */
  made: number;
  result?: TurnResult;
}

const read = <Value>(name: string): Value => parse(readFileSync(packagePath(`bench/reach/${name}.yaml`), 'utf8'));
const hasAll = ({ steps, offered }: Played, call: number): boolean =>
  steps.flat().every((tool) => offered.slice(0, call + 1).some((tools) => tools.includes(tool)));
/** A server's result and the answer to a question may need the model's words. */
const isBuiltInAction = ({ steps, result }: Played): boolean =>
  !steps.flat().some((tool) => tool.includes('__')) && result?.receipts.at(-1)?.effect === 'change';
const allSucceeded = ({ result }: Played): boolean =>
  result?.receipts.every(({ status }) => status === 'succeeded') ?? false;

/**
 * What Sayso offers a model that knows which tools a request needs, with four MCP servers connected. It prints only totals,
 * unless `SET=tuning`.
 */
const reach: Suite = async ({ limit, report, log }) => {
  const isTuning = process.env.SET === 'tuning';
  const conversations = evenSample(read<Labelled[][]>(isTuning ? 'tuning' : 'unread'), limit);
  const given = read<{ before: string[]; arguments: Record<string, object> }>('arguments');
  const played: Played[] = [];

  function answer({ tools }: ScriptedRequest): ScriptedReply {
    const turn = played.at(-1);
    if (!turn || tools.length === 0) return PASSING_VERDICT;
    turn.offered.push(tools);
    const missing = turn.steps
      .slice(turn.made)
      .flat()
      .filter((tool) => !tools.includes(tool));
    const tasks = missing.map((tool) => taskWithTool(tool, host.catalogs.current().tasks)?.name);
    if (missing.length > 0) return { toolCalls: [{ name: USE_TASKS, arguments: { tasks } }] };
    const step = turn.steps[turn.made];
    if (!step) return 'There you are.';
    turn.made++;
    return { toolCalls: step.map((name) => ({ name, arguments: given.arguments[name] ?? { fact: turn.text } })) };
  }

  const like = { home: mkdtempSync(join(tmpdir(), 'sayso-reach-')), mcp: true };
  writeServers(like.home);
  const [model, web] = await Promise.all([startScriptedModel(answer), startWebServices()]);
  const served = readSettings('', overridesFrom({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url }), {});
  const throwaway = await openThrowawayHost({
    modelsDir: defaultModelsDir(),
    like,
    settings: { ...served, learnFacts: 'off' },
  });
  const { host } = throwaway;
  const settings = {
    ...throwaway.settings,
    contextTokens: Number(process.env.CONTEXT ?? 32_768),
    place: 'Leeds',
    weatherUrl: web.url,
    geocodingUrl: web.url,
    searxngUrl: web.url,
  };
  const allow = [...new Set(conversations.flat().flatMap(({ steps }) => steps.flat()))];
  async function ask(request: Partial<TurnRequest> & { text: string }): Promise<TurnResult> {
    await Promise.all(host.features.map((feature) => feature.ready?.(request.text)));
    return host.turns.wait((await host.turns.submit({ ...request, allow }, settings)).turnId);
  }

  try {
    for (const turns of conversations) {
      await throwaway.reset();
      for (const text of given.before) await ask({ text });
      for (const [index, labelled] of turns.entries()) {
        const turn: Played = { ...labelled, offered: [], made: 0 };
        played.push(turn);
        turn.result = await ask({ text: turn.text, new: index === 0 });
        const isMissed = turn.offered.length > 0 && (!hasAll(turn, 0) || turn.made < turn.steps.length);
        const isSlow = isBuiltInAction(turn) && turn.offered.length > turn.steps.length;
        if (isTuning && (isMissed || isSlow))
          log(`${turn.text}: ${turn.offered.length} calls, first ${turn.offered[0]?.join(' ')}: ${turn.result.reply}`);
      }
    }
  } finally {
    await Promise.all([throwaway.close(), model.close(), web.close()]);
    rmSync(like.home, { recursive: true });
  }

  const asked = played.filter(({ offered }) => offered.length > 0);
  const ready = asked.filter((turn) => hasAll(turn, 0) && allSucceeded(turn));
  const [own, worded] = [ready.filter(isBuiltInAction), ready.filter((turn) => !isBuiltInAction(turn))];
  log(`${played.length} turns, ${asked.length} with the model, ${own.length} and ${worded.length} counted for calls`);
  const figures: [string, string, number][] = [
    ['first-call', '%', percentOf(asked, (turn) => hasAll(turn, 0))],
    ['within-one-more', '%', percentOf(asked, (turn) => hasAll(turn, 1))],
    ['every-step-made', '%', percentOf(asked, ({ made, steps }) => made === steps.length)],
    [
      'one-call-a-step',
      '% of built-in actions',
      percentOf(own, ({ offered, steps }) => offered.length <= steps.length),
    ],
    ['one-more-to-word', '% of others', percentOf(worded, ({ offered, steps }) => offered.length <= steps.length + 1)],
    ['tools-offered', 'tools', median(asked.map(({ offered }) => offered[0]?.length ?? 0))],
  ];
  for (const [name, unit, ours] of figures) report({ name: `reach-${name}`, unit, ours });
};

export default reach;
