import { z } from 'zod';
import { builtinTool, type Tool, type UndoContext } from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Reversed } from '#agent/undo/reverse';
import { refuse } from '#protocol/index';
import { type Change, changesHere, changesInSession, changeWithId, type Sources, UNDO_TOOL } from './changes.ts';
import { isUndoing, lastOf, named, STEPS } from './choose.ts';
import { sayAsked, sayNothing, sayRefusal, sayTakenBack, sayWhich } from './say.ts';
import { type TakenBack, takeBack } from './take-back.ts';

const forModel = z.object({
  what: z.string().max(300).nullish().describe('A few words of an earlier request. Leave out for the last change.'),
  step: z.enum(STEPS).nullish().describe('"earlier" goes one change further back. "redo" takes an undo back.'),
});
const input = forModel.extend({ id: z.guid().optional() });

async function chosen(
  sources: Sources,
  { id, what, step }: z.infer<typeof input>,
  context: UndoContext,
): Promise<Change[]> {
  if (id) return changeWithId(sources, context, id);
  if (!what?.trim() || step === 'redo') return lastOf(await changesHere(sources, context), step ?? undefined);
  const all = await changesInSession(sources, context);
  const found = await named(context.db, all, what);
  return found.length > 0 || all.length === 0 ? found : refuse(sayWhich(all, context));
}

/** `onReversed` hears what a call has written. Its transaction may still fail. */
export function undoTool(sources: Sources, onReversed: (turnId: string, reversed: Reversed[]) => void): Tool {
  return builtinTool({
    name: UNDO_TOOL,
    sentence: { joins: 'never' },
    description: "Undo the last request's changes, or an earlier change.",
    input,
    forModel: { input: forModel, restate: (stored) => forModel.safeParse(stored).data ?? {} },
    effect: 'change',
    approval: 'after-outside-text',
    keeps: [],
    describe: sayAsked,
    async run(given, context) {
      await lock(context.db, 'undo');
      const changes = await chosen(sources, given, context);
      if (changes.length === 0) refuse(sayNothing(given.step === 'redo', context));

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
