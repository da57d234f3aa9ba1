import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { featurePaths } from '#runtime/package-path';
import type { Suite } from '../figure.ts';
import { assist } from '../sentences/assist.ts';
import { intents } from '../sentences/intents.ts';
import { own } from '../sentences/own.ts';
import { recognizers } from '../sentences/recognizers.ts';
import { speed } from '../sentences/speed.ts';
import { withStage } from '../sentences/stage.ts';
import { count, type Judged, parts } from '../sentences/tally.ts';

/** What Sayso makes of requests with no model. `SETS` may name some of its parts, or features that add their own. */
const sentences: Suite = async (context) => {
  const isWanted = (name: string): boolean => process.env.SETS?.split(',').includes(name) ?? true;
  const trials = Object.entries({ assist, own, intents, speed }).filter(([name]) => isWanted(name));
  const judged: Judged[] = [];
  if (trials.length > 0) {
    await withStage(context.cacheDir, async (stage) => {
      for (const [name, trial] of trials) {
        const rows = await trial(stage, context);
        if (name !== 'own') judged.push(...rows);
      }
    });
  }
  for (const [part, rows] of judged.length > 0 ? parts(judged) : []) {
    const [wrong, answers] = [count(rows, 'wrong', 'harmful'), rows.length - count(rows, 'deferred')];
    context.log(`public sets, ${part}: ${wrong} of ${answers} answers are wrong`);
    context.report({ name: `sentences-wrong-${part}`, unit: '%', ours: (100 * wrong) / answers });
    context.report({ name: `sentences-wrong-changes-${part}`, unit: 'requests', ours: count(rows, 'harmful') });
  }
  if (isWanted('recognizers')) recognizers(context);
  for (const path of featurePaths('bench/sentences.ts')) {
    if (isWanted(basename(dirname(dirname(path))))) await (await import(pathToFileURL(path).href)).default(context);
  }
};

export default sentences;
