import { call, defineSentences } from '#agent/index';
import { defineGrammar, freeText, TEXT_GUARDS } from '#language/matcher/index';

const topic = freeText({
  ...TEXT_GUARDS,
  maxWords: 8,
  without: [...TEXT_GUARDS.without, 'pause_within', 'aside'],
  notStarting: [...TEXT_GUARDS.notStarting, 'article'],
  // "For me", "tomorrow" and "in an hour" belong to the request.
  notEnding: [...TEXT_GUARDS.notEnding, 'closing', 'function_word', 'time_unit'],
});

const calling = (tool: string) => (captures: Record<string, string>) => call(tool, captures);

export const conversationSentences = defineSentences({
  grammar: defineGrammar({ source: 'features/conversations/language', slots: { topic } }),
  commands: {
    new: calling('conversation_new'),
    back: calling('conversation_back'),
    topic: calling('conversation_switch'),
    session: calling('session_switch'),
  },
});
