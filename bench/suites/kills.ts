import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kills as killDuringCodex } from '../codex/kills.ts';
import type { Suite } from '../figure.ts';
import { killRepeatedly } from '../stores/kills.ts';
import { killDuringWrites } from '../workspaces/kills.ts';

const KILLS = 100;

/** `kill -9` at random moments: while a folder is written, while a Store is published or activated, and while Codex runs. */
const kills: Suite = async (context) => {
  const { limit = KILLS, report, log } = context;
  const figure = (name: string, unit: string, ours: number): void => report({ name, unit, ours });
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sayso-bench-')));
  try {
    const folders = await killDuringWrites({ dir: join(dir, 'folders'), kills: limit, random: Math.random });
    log(`${folders.midway} of ${folders.kills} kills came in the middle of a write`);
    figure('workspace-kills-half-changed', 'folders', folders.broken);

    const stores = await killRepeatedly({ dir: join(dir, 'stores'), count: limit });
    log(`${stores.old} kills left a Store's old revision, and ${stores.new} the new one`);
    figure('store-kills-broken', 'kills', stores.broken);

    await killDuringCodex(context);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
};

export default kills;
