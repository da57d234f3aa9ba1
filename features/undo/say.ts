import type { Pending, UndoContext, UndoHooks } from '#agent/index';
import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import { clip } from '#models/tokens';
import { type Change, callFor, UNDO_TOOL } from './changes.ts';
import { isUndoing, type Step } from './choose.ts';
import type { Refusal, TakenBack } from './take-back.ts';

const say = repliesIn('features/undo/language');

const QUOTED_TOKENS = 25;

/** What a reply calls a change. Outside text is never quoted, because a refusal counts as Sayso's own words. */
function nameOf({ tool, say: said, outside }: Change, language: string): string {
  if (said && !outside) return say(language, 'quoted', { text: clip(said.replace(/\.$/, ''), QUOTED_TOKENS) });
  return tool
    ? say(language, 'the_call', { tool: tool.replaceAll('__', ' ').replaceAll('_', ' ') })
    : say(language, 'that');
}

/** What a call would do, for a question about it. */
export function sayAsked(
  { what, step, count, id }: { what?: string | null; step?: Step | null; count?: number | null; id?: string },
  language: string,
): string {
  if (id) return say(language, 'to_undo', { what: say(language, 'that') });
  if (count && count > 1 && !what?.trim() && step !== 'redo') return say(language, 'to_undo_few', { count });
  if (!what?.trim() || step === 'redo') return say(language, `to_undo_${step ?? 'last'}`);
  return say(language, 'to_undo', { what: say(language, 'quoted', { text: what }) });
}

/** Why there is nothing to do. */
export type Lack = 'nothing' | 'nothing_to_redo' | 'no_such' | 'no_such_removal';
export const sayLack = (lack: Lack, language: string): string => say(language, lack);

/** Why Sayso asks first. Only with `which` are the changes alternatives. */
export type Doubt = 'which' | 'unsure' | 'holds_more' | 'removes';

/** A question about some changes, and what its answers do. */
export function askAbout(changes: Change[], doubt: Doubt, language: string): [string, Pending] {
  const options = changes.map((change) => ({ label: nameOf(change, language), calls: [callFor(change)] }));
  const together = doubt !== 'which';
  const labels = options.map(({ label }) => label);
  const what = formatList(language, labels, together ? 'and' : 'or');
  return [say(language, doubt, { what }), { tool: UNDO_TOOL, arguments: {}, options, together }];
}

export function sayRefusal(
  { change, why, hooks }: { change: Change; why: Refusal; hooks: UndoHooks[] },
  context: UndoContext,
): string {
  const own = why === 'final' && hooks.map(({ whyFinal }) => whyFinal?.(change.tool, context)).find(Boolean);
  const [owner, action] = change.tool.split('__');
  if (why === 'final' && !own && action) return say(context.language, 'final_elsewhere', { owner });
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
