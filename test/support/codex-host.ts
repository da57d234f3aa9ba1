import { afterAll } from 'vitest';
import type { Tool } from '#agent/tools/tool';
import { CODEX, type CodexRequest, type Move, STYLES, startCodexModel } from './codex-model.ts';
import { type Scripts, type TestHost, testHost } from './host.ts';

export const CODEX_KEY = 'made-up-codex-key';

const models: { close(): Promise<void> }[] = [];
afterAll(() => Promise.all(models.map((model) => model.close())));

/** A test host that runs the real Codex against a stand-in for its model. */
export async function codexHost(tools: Tool[] = []) {
  const base = await testHost('embedded', tools);
  /** The stand-in's requests, for each run of Codex in this scenario. */
  const runs: CodexRequest[][] = [];
  let moves: Move[][] = [];
  const model = await startCodexModel((request) => {
    if (request.outputs.length === 0) runs.push([]);
    runs.at(-1)?.push(request);
    return moves[Math.min(runs.length, moves.length) - 1]?.[request.outputs.length] ?? { hang: true };
  });
  models.push(model);
  const settings = { codex: CODEX, codexUrl: model.url, codexKey: CODEX_KEY, codexModel: STYLES.functions };

  const ask: TestHost['ask'] = (text, request, changed) => base.ask(text, request, { ...settings, ...changed });
  return {
    ...base,
    ask,
    runs,
    codexUrl: model.url,
    /** Starts a scenario. Each list is one run of Codex, and the last repeats. */
    play(next: Move[][], scripts: Scripts = {}): void {
      base.script(scripts);
      runs.length = 0;
      moves = next;
    },
    /** What the calls of the latest run returned to its model. */
    outputs: (): string[] => runs.at(-1)?.at(-1)?.outputs ?? [],
  };
}
