import { join } from 'node:path';
import { generateText } from 'ai';
import { defaultModelsDir } from '#models/files';
import type { TurnResult } from '#protocol/turn';
import { packagePath } from '#runtime/package-path';
import { overridesFrom, readSettings } from '#server/installation';
import { openThrowawayHost, type ThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { median, type Suite } from '../figure.ts';

/** A question and a request for one tool, asked in turn in one conversation. No parser understands any of them. */
const ROUNDS = [
  ['Which planet has the most moons?', 'Could you keep an eye on eleven minutes for the couscous'],
  ['Who composed the Four Seasons?', "There's no mustard left, make sure we buy some"],
  ['What is the longest river in Asia?', 'Nudge me about the dry cleaning tomorrow around 5 pm'],
  ['Which metal is liquid at room temperature?', 'Six of us owe 93 euros in all, how much is my share?'],
  ['In which country is Timbuktu?', "It's 14 miles to the coast, how far is that in kilometres?"],
] as const;
const SPEED_TOKENS = 32;

async function timed<T>(work: () => Promise<T>): Promise<[number, T]> {
  const startedAt = performance.now();
  const result = await work();
  return [performance.now() - startedAt, result];
}

/** The bare model's speed, to which every time here is proportional. */
async function reportSpeed({ host, settings }: ThrowawayHost, report: Parameters<Suite>[0]['report']): Promise<void> {
  const { call } = await host.languageModels.resolve(settings);
  const run = (maxOutputTokens: number) =>
    timed(() => generateText({ ...call, prompt: `Write a long story about: ${ROUNDS.join(' ')}`, maxOutputTokens }));
  const [readMs, { usage }] = await run(1);
  report({
    name: 'model-reads',
    unit: 'tokens/s',
    ours: (1000 * (usage.inputTokenDetails.noCacheTokens ?? 0)) / readMs,
  });
  report({ name: 'model-writes', unit: 'tokens/s', ours: (1000 * SPEED_TOKENS) / (await run(SPEED_TOKENS))[0] });
}

/** The embedded model's times and memory, in a host that is idle between requests. */
const embedded: Suite = async ({ limit, cacheDir, report, log }) => {
  const settings = readSettings('', overridesFrom({ SAYSO_LOCAL_MODEL: process.env.SAYSO_LOCAL_MODEL }), {});
  const open = (): Promise<ThrowawayHost> =>
    openThrowawayHost({ modelsDir: defaultModelsDir(), prefixDir: join(cacheDir, 'prefixes'), settings });
  async function ask({ host }: ThrowawayHost, text: string): Promise<TurnResult> {
    const result = await host.turns.wait((await host.turns.submit({ text }, settings)).turnId);
    log(`${text} ${result.reply} ${JSON.stringify(result.timings)}`);
    return result;
  }
  const firstWordOf = ({ timings }: TurnResult): number => timings.firstTextMs ?? Number.NaN;

  const warm = await open();
  try {
    await warm.host.languageModels.resolve(settings);
    await warm.host.stt.transcribeFile(packagePath('examples/timer.wav'), settings);
    await warm.host.tts.warm(settings, {});
    const [firstWords, tools]: [number[], number[]] = [[], []];
    for (const [question, request] of ROUNDS.slice(0, limit)) {
      await warm.host.readAhead();
      firstWords.push(firstWordOf(await ask(warm, question)));
      await warm.host.readAhead();
      tools.push((await timed(() => ask(warm, request)))[0]);
    }
    report({ name: 'first-word', unit: 'ms', ours: median(firstWords) });
    report({ name: 'one-tool', unit: 'ms', ours: median(tools) });
    report({ name: 'memory-with-model', unit: 'MB', ours: process.memoryUsage.rss() / 1e6 });
    // Reading ahead would otherwise start between the two timed calls, and replace their prompt.
    await warm.host.readAhead();
    await reportSpeed(warm, report);
  } finally {
    await warm.close();
  }

  const restarted = await open();
  try {
    report({ name: 'first-word-after-restart', unit: 'ms', ours: firstWordOf(await ask(restarted, ROUNDS[0][0])) });
  } finally {
    await restarted.close();
  }
};

export default embedded;
