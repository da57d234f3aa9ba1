import { raiseExitCode, reportFailure } from '#terminal/failure';
import { type GlobalFlags, print, readEnvironment } from '#terminal/index';
import { checks } from '../doctor/checks.ts';
import { fetchModels } from '../doctor/fetch-models.ts';

const MARKS = { ok: '✓', missing: '○', problem: '✗' };

/** Exits 1 if something is wrong. A model that the first use would download is not wrong. */
export async function doctor(flags: GlobalFlags & { fetch?: boolean }): Promise<void> {
  if (flags.fetch) await fetchModels(readEnvironment(flags)).catch(reportFailure);
  for await (const check of checks(flags)) {
    print(
      flags,
      { ...check, ok: check.status === 'ok' },
      `${MARKS[check.status]} ${check.name.padEnd(15)} ${check.detail}`,
    );
    if (check.status === 'problem') raiseExitCode(1);
  }
}
