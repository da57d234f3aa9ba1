import { type CommandParser, call } from '#agent/index';
import { bareRequest, forms, NAME } from '#language/request';

const CUE = /\b(?:conversation|chat|sessions?)\b/i;
const LETS = "(?:let's |let us |i (?:want|would like) to |i'd like to )?";
const CHAT = '(?:conversation|chat)';
const START = `${LETS}(?:start|begin|open|create|make)`;
const GO = `${LETS}(?:(?:go|switch|change|get|jump|take me)(?: back)? to|back to|return to|resume|reopen|continue|open)`;
const TOPIC = `(?:(?:the|my|our) )?(?<topic>${NAME}(?: (?:to|in|of|for) (?:the )?${NAME})?)`;

/** The first that matches wins. */
const ACTIONS = Object.entries({
  conversation_new: forms(
    CUE,
    `(?:${START} )?(?:an? )?(?:new|fresh) (?:${CHAT}|session)`,
    `${START} another ${CHAT}`,
    `${START} a (?:new )?session (?:called|named) (?<session>${NAME})`,
    `${START} a new ${CHAT} in (?:the |my )?(?<session>${NAME}) session`,
  ),
  conversation_back: forms(CUE, `${GO} (?:the |our |my )?(?:previous|last|earlier|other) ${CHAT}`, `previous ${CHAT}`),
  conversation_switch: forms(
    CUE,
    `${GO} (?:the|our|my|that) ${CHAT} (?:about|on|called|titled) ${TOPIC}`,
    `${LETS}(?:(?:go|switch) back|switch|return) to (?:the|our|my) (?<topic>${NAME}) ${CHAT}`,
  ),
  session_switch: forms(
    CUE,
    `${LETS}(?:switch|change|go)(?: back)? to (?:the |my )?(?<name>${NAME}) session`,
    `${LETS}(?:switch|change|go)(?: back)? to (?:the )?session (?:called |named )?(?<name>${NAME})`,
    `(?:switch|change) sessions? to (?<name>${NAME})`,
  ),
});

export const conversationCommand: CommandParser = async (request) => {
  const text = bareRequest(request);
  for (const [tool, match] of ACTIONS) {
    const slots = match(text);
    if (slots) return call(tool, slots);
  }
  return undefined;
};
