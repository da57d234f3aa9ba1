import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Suite } from '../figure.ts';
import { EXCESSES } from '../input/excesses.ts';
import type { Growth } from '../input/growth.ts';
import { PARSERS } from '../input/parsers.ts';
import type { Refusal } from '../input/refusal.ts';

/** A refusal that takes more does not count. */
const MAX_ADDED_MEGABYTES = 1024;
const TIMEOUT_MS = 180_000;

/** A process for each measurement, so that its peak of memory is its own. */
async function inChild<Result>(script: string, args: string[]): Promise<Result> {
  const path = fileURLToPath(new URL(`../input/${script}.ts`, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', path, ...args], {
    timeout: TIMEOUT_MS,
  });
  return JSON.parse(stdout);
}

/** Each parser at its usual size and at ten times that, then files that are beyond a limit. */
const suite: Suite = async ({ limit, report, log }) => {
  const root = mkdtempSync(join(tmpdir(), 'sayso-input-'));
  const folder = (): string => mkdtempSync(join(root, 'case-'));
  const figure = (name: string, ours: number, unit: string): void => report({ name: `input: ${name}`, unit, ours });
  try {
    for (const name of Object.keys(PARSERS).slice(0, limit)) {
      const { usualMs, tenfoldMs, addedMegabytes, awkward } = await inChild<Growth>('growth', [folder(), name]);
      figure(`${name}, usual size`, usualMs, 'ms of CPU');
      figure(`${name}, ten times the size`, tenfoldMs, 'ms of CPU');
      figure(`${name}, ten times the size, added memory`, addedMegabytes, 'MB');
      figure(`${name}, ten times the size, dearest awkward text`, awkward[0]?.cpuMs ?? 0, 'ms of CPU');
      log(`${name}: the dearest was a run of ${JSON.stringify(awkward[0]?.unit)}`);
    }

    let unrefused = 0;
    for (const [name, { refusal }] of Object.entries(EXCESSES).slice(0, limit)) {
      const path = await inChild<string>('make', [folder(), name]);
      const cost = await inChild<Refusal>('refusal', [path, name]).catch(() => undefined);
      if (cost && cost.addedMegabytes <= MAX_ADDED_MEGABYTES && refusal.test(String(cost.outcome))) {
        figure(`refusing ${name}`, cost.cpuMs, 'ms of CPU');
        figure(`refusing ${name}, added memory`, cost.addedMegabytes, 'MB');
      } else {
        unrefused++;
        log(
          `${name}: ${cost ? `gave ${String(cost.outcome).slice(0, 200)}, in ${cost.addedMegabytes} MB` : 'crashed or did not end'}`,
        );
      }
    }
    figure('files beyond a limit that were not refused as stated', unrefused, 'files');
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
};

export default suite;
