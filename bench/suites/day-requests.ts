import { join } from 'node:path';
import { FITTING, type Reached, reach } from '../day/right-tool.ts';
import { openDay, whyNoServers } from '../day/services.ts';
import { evenSample } from '../even-sample.ts';
import { percentOf, type Suite } from '../figure.ts';
import { readRows } from '../routing/trials.ts';
import { isUnread } from '../sentences/rows.ts';

/**
 * SLURP's calendar, mail and news requests, with the model that the environment chooses. It plays the third that nobody
 * reads, and prints only totals. `TUNING=1` plays the rest, and shows those that go wrong.
 */
const dayRequests: Suite = async ({ data, limit, cacheDir, report, log }) => {
  const missing = whyNoServers();
  if (missing) return log(`skipped: ${missing}`);
  const isTuning = Boolean(process.env.TUNING);
  const rows = readRows(data, 'slurp').filter(({ text, intent }) => intent in FITTING && isUnread(text) !== isTuning);
  const day = await openDay(process.env, join(cacheDir, 'prefixes'));
  const all: Reached[] = [];
  try {
    log(`on ${(await day.host.languageModels.resolve(day.settings)).name}`);
    for (const row of evenSample(
      rows.toSorted((a, b) => a.intent.localeCompare(b.intent)),
      limit,
    )) {
      const reached = await reach(day, row);
      all.push(reached);
      if (isTuning && !reached.isRight)
        log(`${row.intent}: "${row.text}" reached ${reached.tools.join(', ') || 'no tool'}`);
      if (all.length % 20 === 0) log(`${all.filter(({ isRight }) => isRight).length} of ${all.length} are right`);
    }
  } finally {
    await day.close();
  }
  for (const kind of ['', 'calendar', 'email', 'news']) {
    const some = all.filter(({ intent }) => intent.startsWith(kind));
    const name = kind ? `day-requests-${kind}` : 'day-requests';
    if (some.length === 0) continue;
    report({ name, unit: '% right', ours: percentOf(some, ({ isRight }) => isRight) });
    report({
      name: `${name}-direct`,
      unit: '% right',
      ours: percentOf(some, (one) => one.isRight && one.modelCalls === 0),
    });
  }
  report({ name: 'day-requests-count', unit: 'requests', ours: all.length });
};

export default dayRequests;
