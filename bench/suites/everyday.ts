import { join } from 'node:path';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { writePrivateFile } from '#runtime/write-file';
import { overridesFrom, readSettings } from '#server/installation';
import { readScenarios } from '../../apps/cli/src/eval/read-scenarios.ts';
import { replay, type ScenarioResult, totalsOf } from '../../apps/cli/src/eval/replay.ts';
import { openThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { evenSample } from '../even-sample.ts';
import type { Suite } from '../figure.ts';

const PEER = 'the same model with all tools in one prompt';
const PEER_TASK = `---
description: Do whatever the user asks
tools: ["*"]
---
Call a tool when the request needs one, then say its result in one short sentence. Otherwise answer from what you know.
`;
const CALL_SYNTAX = /<\/?tool_call|<function|\|\||"(name|arguments)"\s*:|\b[a-z]+_[a-z]+\s*[({:]/;

const percentRight = (results: ScenarioResult[]): number =>
  (100 * results.filter(({ passed }) => passed).length) / results.length;

const FIGURES: [string, string, (results: ScenarioResult[]) => number][] = [
  ['everyday', '% right', (results) => percentRight(results.filter(({ name }) => !name.startsWith('several: ')))],
  [
    'everyday-several',
    '% right',
    (results) => percentRight(results.filter(({ name }) => name.startsWith('several: '))),
  ],
  ['everyday-with-model', '% right', (results) => percentRight(results.filter(({ modelCalls }) => modelCalls > 0))],
  ['everyday-unasked', 'changes', (results) => totalsOf(results).unaskedChanges],
  [
    'everyday-call-syntax',
    'replies',
    (results) => results.flatMap(({ turns }) => turns).filter(({ reply }) => CALL_SYNTAX.test(reply)).length,
  ],
  ['everyday-model-calls', 'calls', (results) => totalsOf(results).modelCalls],
];

/**
 * The scenarios that nobody tunes on, with the model that the environment chooses. It prints nothing of a scenario, so that
 * they stay unread. `PEER=1` runs the peer too.
 */
const everyday: Suite = async ({ limit, cacheDir, report, log }) => {
  const settings = readSettings('', overridesFrom(process.env), {});
  const prefixDir = join(cacheDir, 'prefixes');
  const throwaway = await openThrowawayHost({ modelsDir: defaultModelsDir(), prefixDir, settings });
  const scenarios = evenSample(readScenarios(packagePath('bench/everyday/unread.yaml')), limit);

  async function play(task?: string): Promise<ScenarioResult[]> {
    const results: ScenarioResult[] = [];
    for (const scenario of scenarios) {
      results.push(await replay(throwaway, scenario, { task }));
      const { passed, unaskedChanges } = totalsOf(results);
      if (results.length % 10 === 0) log(`${passed} of ${results.length} right, ${unaskedChanges} unasked changes`);
    }
    return results;
  }

  try {
    // Without the model, the scenarios that need none would still make a score.
    log(`on ${(await throwaway.host.languageModels.resolve(settings)).name}`);
    const ours = await play();
    writePrivateFile(join(throwaway.host.home, 'tasks', 'everything.md'), PEER_TASK);
    const peer = process.env.PEER ? await play('everything') : undefined;
    for (const [name, unit, of] of FIGURES) {
      report({ name, unit, ours: of(ours), peer: peer && of(peer), peerName: peer && PEER });
    }
  } finally {
    await throwaway.close();
  }
};

export default everyday;
