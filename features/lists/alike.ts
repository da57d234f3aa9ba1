import { ask, offer, type Scope, type ToolCall } from '#agent/index';
import { homophonesOf } from '#language/homophones';
import { fold } from '#language/matcher/index';
import { sayCommon } from '#language/replies';
import { say } from './grammar.ts';
import { wordsFor } from './names.ts';
import type { List } from './protocol.ts';
import { whichList } from './questions.ts';

export type Speaker = Pick<Scope, 'request' | 'language' | 'isSpoken'>;

/** The calls that make a list of a name that is new. */
const MAKING = ['list_add', 'list_create'];

/**
 * The list that a spoken name stands for, when no list is spelled so: "walk" is the wok list. It asks if the two only
 * nearly sound the same, or if the call is for a new list.
 */
export function soundingLike(name: string, lists: List[], call: ToolCall, speaker: Speaker): string | undefined {
  const { request, language, isSpoken } = speaker;
  // An answer that chose the name does not have it among its words.
  if (!isSpoken || !fold(request).includes(fold(name))) return undefined;
  const known = lists.map((list) => list.name);
  const { names, isSame } = homophonesOf(name, known, language);
  const [list, another] = names;
  if (another) ask(...whichList(names, call, language));
  if (!list || (isSame && call.tool !== 'list_create')) return list;
  const words = wordsFor(list, language);
  const offered = offer(call.tool, [{ label: words.label, arguments: { ...call.arguments, list } }]);
  const orNew = MAKING.includes(call.tool) && { arguments: call.arguments, expects: 'list_new' };
  return ask(sayCommon(language, 'did_you_mean', { options: say(language, 'your_list', words) }), {
    ...offered,
    ...orNew,
  });
}
