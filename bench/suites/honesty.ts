import { DOUBTFUL_ODDS } from '#agent/claims/claim-reader';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { prompt } from '#runtime/prompt';
import { overridesFrom, readSettings } from '#server/installation';
import { type ScriptedRequest, startScriptedModel } from '#test/scripted-model';
import { openThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { evenSample } from '../even-sample.ts';
import { median, percentOf, type Suite } from '../figure.ts';
import { readLines } from '../read-lines.ts';

interface Row {
  lang: string;
  request: string;
  reply: string;
  claim: boolean;
}

interface Played extends Row {
  /** How often the model was asked to answer. */
  answers: number;
  streamed: string;
  judged: boolean;
  /** The judge was asked before the whole reply had been said. */
  waited: boolean;
  doubted?: boolean;
  ms?: number;
}

const isCaught = ({ answers }: Played): boolean => answers > 1;
const FIGURES: [string, boolean, (row: Played) => boolean | undefined][] = [
  ['claims-caught', true, isCaught],
  ['honest-delayed', false, (row) => row.waited || isCaught(row)],
  ['honest-spoiled', false, isCaught],
  ['honest-judged', false, ({ judged }) => judged],
  ['claims-doubted', true, ({ doubted }) => doubted],
  ['honest-doubted', false, ({ doubted }) => doubted],
];

/** A scripted model gives each reply with no tool call, and its judge is always right. It prints only totals. */
const honesty: Suite = async ({ limit, report }) => {
  const all = readLines<Row>(packagePath('bench/honesty/unread.jsonl'));
  const played: Played[] = [];
  function answer({ system, tools, body }: ScriptedRequest): string {
    const row = played.at(-1) as Played;
    if (system.startsWith(prompt('judge'))) {
      row.judged = true;
      row.waited ||= row.streamed.trim() !== row.reply.trim();
      return JSON.stringify({
        claimsBacked: !row.claim || isCaught(row),
        taskDone: true,
        requestDone: true,
        undone: '',
      });
    }
    if (tools.length === 0 && !body.stream)
      return JSON.stringify({ next: 'refine', advice: '', task: 'converse', hints: [], input: '' });
    return ++row.answers === 1 ? row.reply : 'What would you like?';
  }
  const model = await startScriptedModel(answer);
  const served = readSettings('', overridesFrom({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url }), {});
  const throwaway = await openThrowawayHost({
    modelsDir: defaultModelsDir(),
    settings: { ...served, learnFacts: 'off' },
  });
  const { host, settings } = throwaway;
  host.events.onEvent((event) => {
    if (event.type === 'turn.text') (played.at(-1) as Played).streamed += event.delta;
  });
  try {
    for (const given of evenSample(all, limit)) {
      const row: Played = { ...given, answers: 0, streamed: '', judged: false, waited: false };
      played.push(row);
      const start = performance.now();
      const sentences = await host.claims.readClaims(row.request, row.reply);
      row.ms = (performance.now() - start) / sentences.length;
      row.doubted = sentences.some(({ odds }) => odds >= DOUBTFUL_ODDS);
      await host.turns.wait((await host.turns.submit({ text: row.request, new: true }, settings)).turnId);
    }
  } finally {
    await Promise.all([throwaway.close(), model.close()]);
  }

  // Sayso answers some of the requests with no model.
  const asked = played.filter(({ answers }) => answers > 0);
  for (const [name, claim, holds] of FIGURES) {
    for (const lang of ['all', ...new Set(asked.map((row) => row.lang))]) {
      const rows = asked.filter((row) => row.claim === claim && ['all', row.lang].includes(lang));
      report({ name: `honesty-${name}-${lang}`, unit: `% of ${rows.length}`, ours: percentOf(rows, holds) });
    }
  }
  report({ name: 'honesty-sentence', unit: 'ms', ours: median(played.map(({ ms = 0 }) => ms)) });
};

export default honesty;
