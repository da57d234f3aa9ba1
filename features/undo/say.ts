import type { UndoContext, UndoHooks } from '#agent/index';
import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import { clip } from '#models/tokens';
import { type Change, UNDO_TOOL } from './changes.ts';
import { isUndoing, type Step } from './choose.ts';
import type { Refusal, TakenBack } from './take-back.ts';

const say = repliesIn('features/undo/language');

const QUOTED_TOKENS = 25;
const OFFERED = 3;

/** What a reply calls a change. Outside text is never quoted, because a refusal counts as Sayso's own words. */
function nameOf({ tool, say: said, outside }: Change, language: string): string {
  if (said && !outside) return say(language, 'quoted', { text: clip(said.replace(/\.$/, ''), QUOTED_TOKENS) });
  return tool
    ? say(language, 'the_call', { tool: tool.replaceAll('__', ' ').replaceAll('_', ' ') })
    : say(language, 'that');
}

/** What a call would do, for a question about it. */
export function sayAsked(
  { what, step, id }: { what?: string | null; step?: Step | null; id?: string },
  language: string,
): string {
  if (id) return say(language, 'to_undo', { what: say(language, 'that') });
  if (!what?.trim() || step === 'redo') return say(language, `to_undo_${step ?? 'last'}`);
  return say(language, 'to_undo', { what: say(language, 'quoted', { text: what }) });
}

export const sayNothing = (isRedo: boolean, { language }: UndoContext): string =>
  say(language, isRedo ? 'nothing_to_redo' : 'nothing');

/** For words that name no change: a question that offers the newest. */
export function sayWhich(changes: Change[], context: UndoContext): string {
  const { language } = context;
  const open = changes.filter(({ tool, obstacle }) => tool !== UNDO_TOOL && !obstacle).slice(0, OFFERED);
  const names = open.map((change) => nameOf(change, language));
  return names.length > 0
    ? say(language, 'which', { options: formatList(language, names, 'or') })
    : sayNothing(false, context);
}

export function sayRefusal(
  { change, why, hooks }: { change: Change; why: Refusal; hooks: UndoHooks[] },
  context: UndoContext,
): string {
  const own = why === 'final' && hooks.map(({ whyFinal }) => whyFinal?.(change.tool, context)).find(Boolean);
  return own || say(context.language, why.replaceAll('-', '_'), { what: nameOf(change, context.language) });
}

export async function sayTakenBack(
  change: Change,
  { reversed, place }: TakenBack,
  context: UndoContext,
): Promise<string> {
  const { language } = context;
  const sentences = place ? [say(language, 'moved')] : [];
  for (const { hooks, made } of reversed) sentences.push(...((await hooks.describe?.(made, context)) ?? []));
  if (sentences.length === 0) {
    sentences.push(say(language, isUndoing(change) ? 'done_again' : 'done', { what: nameOf(change, language) }));
  }
  return [...sentences, ...(change.isPartial ? [say(language, 'partial')] : [])].join(' ');
}
