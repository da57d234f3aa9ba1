import { type Reading, readPayload, type WrittenCall } from './payloads.ts';

/** The tags and special tokens that chat templates put around a call. */
const WRAPPERS = [
  /<\/?[|｜]?(?:\w+:)?(?:tool|function)[_▁]?(?:calls?|use|code)[\w▁]*[|｜]?>/,
  /<\|(?:python_(?:tag|start|end)|(?:start|end)_action|action_(?:start|end)|plugin|eom_id|eot_id|call)\|>/,
  /(?:<\|start\|>assistant)?<\|channel\|>\w+ to=/,
  /\[\/?(?:END_)?TOOL_(?:CALLS?|REQUEST)\]/,
  /<\/(?:function|invoke)>/,
  /`{3}tool_(?:calls?|code)\b/,
  // A result that the model made up.
  /<tool_response>.*?(?:<\/tool_response>|$)/,
].map(({ source }) => source);

const WRAPPER = new RegExp(`^(?:${WRAPPERS.join('|')})`, 'is');
const NAMING_TAG = /^<(?:function=|(?:function|invoke) name=)/;
const UNFINISHED =
  /^(?:<\/?[\w|｜▁:]{0,40}|<(?:function|invoke) \w{0,4}|\[\/?[A-Z_]{0,20}|<\|(?:start|channel)\|>[\w<|>]{0,40}(?: t?o?)?)$/;
const BETWEEN_CALLS = /^(?:[\s,;\]]+|\[(?=[\w.]+\()|`{3}(?:json|xml|python)?)/;
const CLOSING_TAG = /<\/(?:tool|function)_?calls?>/i;

export const startsWithMarker = (text: string): boolean => WRAPPER.test(text) || NAMING_TAG.test(text);

/** Whether more text could make a marker of this. */
export const mayBecomeMarker = (text: string): boolean => UNFINISHED.test(text);

/** Reads a run of calls and their markers, up to where words resume. `unreadable` is set if a call named no tool. */
export function readCalls(text: string): Reading & { unreadable: boolean } {
  const calls: WrittenCall[] = [];
  let unreadable = false;
  let length = 0;
  let at = 0;
  for (;;) {
    const rest = text.slice(at);
    const [wrapper] = WRAPPER.exec(rest) ?? [];
    const [filler] = wrapper ? [] : (BETWEEN_CALLS.exec(rest) ?? []);
    const payload = wrapper || filler ? undefined : readPayload(rest);
    if (payload) {
      calls.push(...payload.calls);
      unreadable ||= payload.calls.length === 0;
    }
    let taken = (wrapper ?? filler)?.length ?? payload?.length;
    if (!taken) {
      const closing = rest.search(CLOSING_TAG);
      const inside = closing > 0 && !/<(?:tool|function)_?calls?>/i.test(rest.slice(0, closing));
      if (!inside && !NAMING_TAG.test(rest)) return { calls, unreadable, length };
      unreadable ||= calls.length === 0;
      taken = inside ? closing : rest.length;
    }
    at += taken;
    if (!filler || filler.trim()) length = at;
  }
}
