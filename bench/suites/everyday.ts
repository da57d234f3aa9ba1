import { join } from 'node:path';
import { overridesFrom, readSettings } from '#host/settings/settings';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { writePrivateFile } from '#runtime/write-file';
import { EVERYDAY_SCENARIOS, readScenarios } from '../../apps/cli/src/eval/read-scenarios.ts';
import { replay, type ScenarioResult, totalsOf } from '../../apps/cli/src/eval/replay.ts';
import type { Scenario } from '../../apps/cli/src/eval/scenario.ts';
import { openThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import type { Suite } from '../figure.ts';

const PEER = 'the same model with all tools in one prompt';
const PEER_TASK = `---
description: Do whatever the user asks
tools: ["*"]
---
Call a tool when the request needs one, then say its result in one short sentence. Otherwise answer from what you know.
`;
/** So that a slow machine changes the time and not the score. */
const DEADLINE_SECONDS = 900;

const SETS = { everyday: EVERYDAY_SCENARIOS, 'everyday-fresh': packagePath('bench/everyday/fresh.yaml') };

/** The peer has one task, so it is not marked down for its choice of task. */
const withAnyTask = ({ name, turns }: Scenario): Scenario => ({
  name,
  turns: turns.map((turn) => ({ ...turn, task: undefined })),
});

/** The shipped scenarios, and fresh ones that nothing was tuned on, on the embedded model that SAYSO_LOCAL_MODEL names. */
const everyday: Suite = async ({ limit, report, log }) => {
  const overrides = overridesFrom({ SAYSO_LOCAL_MODEL: process.env.SAYSO_LOCAL_MODEL });
  const settings = { ...readSettings('', overrides, {}), deadlineSeconds: DEADLINE_SECONDS };
  const throwaway = await openThrowawayHost({ modelsDir: defaultModelsDir(), settings });

  async function score(scenarios: Scenario[], task?: string) {
    const results: ScenarioResult[] = [];
    for (const scenario of scenarios) {
      const result = await replay(throwaway, task ? withAnyTask(scenario) : scenario, { task });
      if (!result.passed) log(`${task ? 'peer' : 'ours'}, ${result.name}: ${result.turns.at(-1)?.problems.join('; ')}`);
      results.push(result);
    }
    const totals = totalsOf(results);
    return { ...totals, right: (100 * totals.passed) / totals.scenarios };
  }

  try {
    // Without the model, the scenarios that need none would still make a score.
    log(`on ${(await throwaway.host.languageModels.resolve(settings)).name}`);
    const sets = Object.entries(SETS).map(([name, file]) => ({ name, scenarios: readScenarios(file).slice(0, limit) }));
    const scored = [];
    for (const set of sets) scored.push({ ...set, ours: await score(set.scenarios) });
    writePrivateFile(join(throwaway.host.home, 'tasks', 'everything.md'), PEER_TASK);
    for (const { name, scenarios, ours } of scored) {
      const peer = await score(scenarios, 'everything');
      const figure = (suffix: string, unit: string, field: keyof typeof peer): void =>
        report({ name: name + suffix, unit, ours: ours[field], peer: peer[field], peerName: PEER });
      figure('', '% right', 'right');
      figure('-unasked', 'changes', 'unaskedChanges');
      figure('-model-calls', 'calls', 'modelCalls');
    }
  } finally {
    await throwaway.close();
  }
};

export default everyday;
