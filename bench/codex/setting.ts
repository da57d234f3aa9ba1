import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deferred } from '#runtime/promises';
import { CODEX, type CodexRequest, type Move, STYLES, startCodexModel } from '#test/codex-model';

export const JOB = { text: 'Write a script that renames my photos by date', task: 'code', new: true };

/** A home, and a stand-in for Codex's model that makes these moves and then never answers. */
export interface Setting {
  home: string;
  url: string;
  /** For `sayso`. */
  env: NodeJS.ProcessEnv;
  /** When the next run's first request arrives, by `performance.now()`. */
  nextStart(): Promise<number>;
}

export async function withSetting(moves: Move[], work: (setting: Setting) => Promise<void>): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'sayso-bench-'));
  let started = deferred<number>();
  const model = await startCodexModel(({ outputs, receivedAt }: CodexRequest) => {
    if (outputs.length === 0) started.resolve(receivedAt);
    return moves[outputs.length] ?? { hang: true };
  });
  const env = {
    SAYSO_HOME: home,
    SAYSO_CODEX: CODEX,
    SAYSO_CODEX_URL: model.url,
    SAYSO_CODEX_MODEL: STYLES.javascript,
  };
  function nextStart(): Promise<number> {
    started = deferred();
    return started.promise;
  }
  try {
    await work({ home, url: model.url, env, nextStart });
  } finally {
    await model.close();
    rmSync(home, { recursive: true, force: true });
  }
}
