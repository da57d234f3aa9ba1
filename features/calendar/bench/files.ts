import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findClone } from '../../../bench/evidence/clones.ts';
import type { BenchContext } from '../../../bench/figure.ts';
import { eventsIn } from '../copy/agenda.ts';
import { askPeer, differences, sourceOf, ZONE } from './compare.ts';

const REPO = 'niccokunzmann/python-recurring-ical-events';
const SPAN = { from: Date.UTC(2000, 0, 1, 12), until: Date.UTC(2030, 0, 1, 12) };

/** The peer's own test files, which many programs saved, over thirty years. */
export async function publicFiles(dir: string, context: BenchContext): Promise<void> {
  const { clones, report, log } = context;
  const gitDir = clones && findClone(clones, REPO);
  if (!gitDir) return log(`give --clones a folder with a clone of ${REPO}, to read its test files`);
  const archive = execFileSync('git', ['--git-dir', gitDir, 'archive', 'HEAD', '*.ics'], { maxBuffer: 1e9 });
  execFileSync('tar', ['x', '-C', dir], { input: archive });
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\/calendars\/.*\.ics$/.test(name))
    .map((name) => join(dir, name));
  const theirs = await askPeer(paths, [SPAN], context);
  let [compared, same] = [0, 0];
  for (const [at, path] of paths.entries()) {
    const source = await sourceOf(path);
    const [ours, times] = [eventsIn([source], SPAN, ZONE), theirs[at]?.[0]?.times];
    const differing = times ? differences(ours, times) : ['the peer cannot read it'];
    if (times) compared++;
    if (differing.length === 0) same++;
    else
      log(
        `${basename(path)}: ${ours.length} ours, ${times?.length ?? 0} theirs, ${source.shelf.unreadable} unreadable; ${differing[0]}; ${differing.at(-1)}`,
      );
  }
  report({ name: 'calendar-files', unit: 'files', ours: paths.length });
  report({ name: 'calendar-files-compared', unit: 'files', ours: compared });
  report({ name: 'calendar-files-same', unit: 'files', ours: same });
}
