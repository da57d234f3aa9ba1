import { join } from 'node:path';
import { sql } from 'kysely';
import { grantPermission } from '#agent/approvals/permissions';
import type { Db } from '#db/database';
import { defaultModelsDir } from '#models/files';
import { writePrivateFile } from '#runtime/write-file';
import { overridesFrom, readSettings } from '#server/installation';
import { startScriptedModel } from '#test/scripted-model';
import { openThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { answer } from './model.ts';
import type { StoredReceipt, Violations } from './oracle.ts';
import { ALWAYS_ALLOWED, planRun, type Run } from './run.ts';
import { faultyTools, TASK } from './tools.ts';
import { act } from './user.ts';

const CONCURRENT_RUNS = 8;
const HANG_DEADLINE_SECONDS = 2;

export interface Findings extends Violations {
  effects: number;
  /** How often each fault came up. */
  faults: Record<string, number>;
  /** The runs with a violation. */
  failing: number[];
}

async function storedReceipts(db: Db): Promise<StoredReceipt[]> {
  const { rows } = await sql<StoredReceipt>`
    select turn_id, tool, status, arguments as input from receipts join receipt_texts on receipt_id = id`.execute(db);
  return rows;
}

/** Plays the runs with these seeds through one whole host, on the embedded database. */
export async function simulate(seeds: number[]): Promise<Findings> {
  const faults: Findings['faults'] = {};
  const note = (fault: string): void => void Object.assign(faults, { [fault]: (faults[fault] ?? 0) + 1 });
  const runs = new Map(seeds.map((seed) => [seed, planRun(seed, note)]));
  // A run's key is its number, which is how the model knows whose request it has.
  const model = await startScriptedModel((request) =>
    answer(runs.get(Number(request.headers.authorization?.split(' ')[1])) as Run, request),
  );
  const { host, settings, close } = await openThrowawayHost({
    modelsDir: defaultModelsDir(),
    settings: readSettings('', overridesFrom({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url }), {}),
    tools: faultyTools({ runs, db: (): Db => host.db }),
  });
  try {
    writePrivateFile(join(host.home, 'tasks', 'errands.md'), TASK);
    for (const tool of ALWAYS_ALLOWED) await grantPermission(host.db, tool);
    const waiting = runs.values();
    async function work(): Promise<void> {
      for (const run of waiting) {
        const deadlineSeconds = run.quirk === 'hangs' ? HANG_DEADLINE_SECONDS : settings.deadlineSeconds;
        await act(run, host, { ...settings, deadlineSeconds, apiKey: String(run.number) });
      }
    }
    await Promise.all(Array.from({ length: CONCURRENT_RUNS }, work));

    const receipts = await storedReceipts(host.db);
    const findings: Findings = {
      repeated: 0,
      unapproved: 0,
      unreceipted: 0,
      leaked: 0,
      effects: 0,
      faults,
      failing: [],
    };
    for (const { number, oracle } of runs.values()) {
      const violations = oracle.count(receipts);
      for (const kind of ['repeated', 'unapproved', 'unreceipted', 'leaked'] as const)
        findings[kind] += violations[kind];
      if (Object.values(violations).some(Boolean)) findings.failing.push(number);
      findings.effects += oracle.effects.length;
    }
    return findings;
  } finally {
    await Promise.all([close(), model.close()]);
  }
}
