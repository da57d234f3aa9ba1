import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Reversed } from '#agent/undo/reverse';
import { refuse } from '#protocol/index';
import { type Change, UNDO_TOOL } from './changes.ts';
import { isUndoing, STEPS } from './choose.ts';
import { changesMeant, MAX_COUNT, readWish } from './meant.ts';
import type { Finders } from './named.ts';
import { sayAsked, sayRefusal, sayTakenBack } from './say.ts';
import { type TakenBack, takeBack } from './take-back.ts';

const forModel = z.object({
  what: z.string().max(300).nullish().describe('A few words of an earlier request. Leave out for the last change.'),
  step: z.enum(STEPS).nullish().describe('"earlier" goes one change further back. "redo" takes an undo back.'),
  count: z.int().min(1).max(MAX_COUNT).nullish().describe('How many of the last changes, if more than one.'),
});
const input = forModel.extend({ id: z.guid().optional() });

/** `onReversed` hears what a call has written. Its transaction may still fail. */
export function undoTool(sources: Finders, onReversed: (turnId: string, reversed: Reversed[]) => void): Tool {
  return builtinTool({
    name: UNDO_TOOL,
    sentence: { joins: 'never', keepsItsPlace: true },
    description: "Undo the last request's changes, or an earlier change.",
    input,
    forModel: { input: forModel, restate: (stored) => forModel.safeParse(stored).data ?? {} },
    effect: 'change',
    approval: 'after-outside-text',
    keeps: [],
    describe: sayAsked,
    async run(given, scope) {
      const { language, ...wish } = await readWish(given, scope);
      const context = { ...scope, language };
      await lock(context.db, 'undo');
      const changes = await changesMeant(sources, wish, context);

      const hooks = sources.features.flatMap(({ undo }) => undo ?? []);
      const done: (TakenBack & { change: Change })[] = [];
      const [sentences, refusals]: [string[], string[]] = [[], []];
      for (const change of changes) {
        const outcome = await takeBack(change, hooks, context);
        if (typeof outcome === 'string') refusals.unshift(sayRefusal({ change, why: outcome, hooks }, context));
        else {
          done.push({ ...outcome, change });
          sentences.unshift(await sayTakenBack(change, outcome, context));
        }
      }
      const say = [...new Set([...sentences, ...refusals])].join(' ');
      if (done.length === 0) refuse(say);

      onReversed(
        context.turnId,
        done.flatMap(({ reversed }) => reversed),
      );
      const redo = done.some(({ change }) => isUndoing(change)) || undefined;
      return {
        say,
        data: { undone: done.map(({ change }) => change.id), redo, ...done.findLast(({ place }) => place)?.place },
      };
    },
  });
}
