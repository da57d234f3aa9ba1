import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { createEvents } from '#agent/events';
import { openDatabase } from '#db/database';
import { createHost } from '#host/host';
import { defaultModelsDir } from '#models/files';
import { createOnServer, dropOnServer, serverUrl } from '#test/postgres';
import { installation, overridesFrom, readSettings } from '../../../../apps/server/src/installation.ts';
import type { BenchContext, Suite } from '../../../../bench/figure.ts';
import { checkSequence, installShelves, newTally, sequences } from '../../test/sequences.ts';

const SEQUENCES = 100;
/** Not the test's. */
const SEED = 2027;

async function measure({ limit = SEQUENCES, report, log }: BenchContext, databaseUrl?: string): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'sayso-bench-'));
  const overrides = overridesFrom({ SAYSO_MODEL: 'unused' });
  const settings = { ...readSettings(home, overrides), databaseUrl };
  const database = openDatabase(databaseUrl ? { url: databaseUrl } : { dir: join(home, 'db') });
  const modelsDir = defaultModelsDir();
  const host = await createHost({
    installation,
    home,
    modelsDir,
    settings,
    overrides,
    database,
    events: createEvents(),
  });
  const tally = newTally();
  let wrong = 0;
  try {
    await installShelves(host);
    for (const sequence of fc.sample(sequences, { seed: SEED, numRuns: limit })) {
      await checkSequence({ host, settings, tally }, sequence).catch((error: Error) => {
        wrong++;
        log(`${JSON.stringify(sequence)}: ${error.message}`);
      });
    }
  } finally {
    await host.close();
    rmSync(home, { recursive: true, force: true });
  }
  const name = databaseUrl ? 'undo-server' : 'undo';
  log(
    `${tally.changes} changes by ${tally.tools.size} tools; out of order, ${tally.merged} undone and ${tally.refused} refused`,
  );
  report({ name: `${name}-wrong`, unit: `of ${limit} sequences`, ours: wrong });
  report({ name: `${name}-exact`, unit: 'states', ours: tally.exact });
}

/** Random sequences of changes, undone and redone through whole turns. Every table is compared after each undo. */
const suite: Suite = async (context) => {
  await measure(context);
  if (!serverUrl) return context.log('set SAYSO_TEST_DATABASE_URL to measure a server as well');
  const url = await createOnServer();
  await measure(context, url).finally(() => dropOnServer(url));
};
export default suite;
