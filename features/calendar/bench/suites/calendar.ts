import type { Suite } from '../../../../bench/figure.ts';
import { inYard } from '../../../../bench/reliability/hosts.ts';
import { agenda } from '../agenda.ts';
import { publicFiles } from '../files.ts';
import { kills } from '../kills.ts';
import { slurp } from '../slurp.ts';

/** `SETS` names some of its parts. */
const calendar: Suite = (context) =>
  inYard(async (yard) => {
    const parts = {
      agenda: () => agenda(yard.folder(), context),
      files: () => publicFiles(yard.folder(), context),
      slurp: () => slurp(yard.folder(), context),
      kills: () => kills(yard, context),
    };
    for (const [name, run] of Object.entries(parts))
      if (process.env.SETS?.split(',').includes(name) ?? true) await run();
  });

export default calendar;
