import { createEvents } from '#agent/events';
import { loadCatalog } from '#agent/tasks/catalog';
import { taskFolders } from '#agent/tasks/routing';
import { usageError } from '#protocol/index';
import { prefixDirOf } from '#runtime/home';
import { readEnvironment } from '#terminal/environment';
import { raiseExitCode } from '#terminal/failure';
import { interruptSignal } from '#terminal/interrupt';
import type { TurnFlags } from '#terminal/options';
import { aside, print, write } from '#terminal/output';
import { showProgress } from '#terminal/progress';
import { everydayScenarios, readScenarios } from '../eval/read-scenarios.ts';
import { replay, type ScenarioResult, totalsOf } from '../eval/replay.ts';
import type { Scenario } from '../eval/scenario.ts';
import { openThrowawayHost } from '../eval/throwaway-host.ts';

const SHOWN_CHARACTERS = 160;
/** After this many scenarios in a row in which the model failed, the rest are not run. */
const MAX_MODEL_FAILURES = 3;

type Flags = Pick<TurnFlags, 'installation' | 'json' | 'verbose' | 'deliberate' | 'allow'> & {
  only?: string[];
  mcp?: boolean;
};

const columns = (number: string, result: string, calls: string, seconds: string, name: string): string =>
  `${number.padStart(4)}  ${result.padEnd(6)}  ${calls.padStart(5)}  ${seconds.padStart(7)}  ${name}`;

const oneLine = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(new RegExp(`(?<=^.{${SHOWN_CHARACTERS}}).+`, 'u'), '…');

function row(number: number, result: ScenarioResult, verbose = false): string {
  const { name, passed, modelCalls, ms, turns } = result;
  const details = turns
    .filter(({ problems }) => verbose || problems.length > 0)
    .flatMap(({ transcript, reply, problems }) => [`> ${oneLine(transcript)}`, `< ${oneLine(reply)}`, ...problems]);
  return [
    columns(String(number), passed ? 'ok' : 'WRONG', String(modelCalls), (ms / 1000).toFixed(1), oneLine(name)),
    ...details.map((line) => columns('', '', '', '', `  ${line}`)),
  ].join('\n');
}

function chosen(scenarios: Scenario[], only?: string[]): [number, Scenario][] {
  const numbered = scenarios.map((scenario, index): [number, Scenario] => [index + 1, scenario]);
  const isNamed = (wanted: string, [number, { name }]: [number, Scenario]): boolean =>
    /^\d+$/.test(wanted) ? Number(wanted) === number : name.toLowerCase().includes(wanted.toLowerCase());
  const unknown = only?.find((wanted) => !numbered.some((entry) => isNamed(wanted, entry)));
  if (unknown !== undefined) throw usageError(`No scenario matches --only "${unknown}".`);
  return numbered.filter((entry) => only?.some((wanted) => isNamed(wanted, entry)) ?? true);
}

export async function evaluate(flags: Flags, file?: string): Promise<void> {
  const scenarios = chosen(file === undefined ? everydayScenarios() : readScenarios(file), flags.only);
  const { home, modelsDir, settings } = readEnvironment(flags);
  const signal = interruptSignal();
  const events = createEvents();
  events.listen((broadcast) => 'progress' in broadcast && showProgress(broadcast.progress));
  const like = { home, mcp: flags.mcp };
  const throwaway = await openThrowawayHost({ modelsDir, prefixDir: prefixDirOf(home), settings, events, like });
  try {
    // A broken task file is the command's error, not that of every scenario.
    loadCatalog(taskFolders(home));
    if (!flags.json) write(`${columns('#', 'result', 'calls', 'seconds', 'scenario')}\n`);
    const results: ScenarioResult[] = [];
    let modelFailures = 0;
    for (const [number, scenario] of scenarios) {
      const result = await replay(throwaway, scenario, { deliberate: flags.deliberate, allow: flags.allow, signal });
      results.push(result);
      print(flags, { number, ...result }, row(number, result, flags.verbose));
      const { status, error } = result.turns.at(-1) ?? {};
      if (status === 'failed' && error?.code === 'model') modelFailures++;
      else if (result.modelCalls > 0) modelFailures = 0;
      if (modelFailures === MAX_MODEL_FAILURES && results.length < scenarios.length) {
        aside(`The model failed ${MAX_MODEL_FAILURES} times in a row, so the other scenarios were not run.`);
        break;
      }
    }

    const used = await throwaway.host.usage.list({ days: 2, timeZone: settings.timeZone });
    const tokens = used.reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0);
    const totals = { ...totalsOf(results), scenarios: scenarios.length, tokens };
    const { passed, unaskedChanges, modelCalls } = totals;
    const counts = `Unasked changes: ${unaskedChanges}. Model calls: ${modelCalls}. Tokens: ${tokens}.`;
    print(flags, { totals }, `\n${passed} of ${scenarios.length} right. ${counts}`);
    if (passed < scenarios.length) raiseExitCode(1);
  } finally {
    await throwaway.close();
  }
}
