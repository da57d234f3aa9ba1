import { common, defineGrammar, MAX_MATCHED_CHARACTERS } from '#language/matcher/index';
import { normalisedWords } from '#language/words';
import type { TurnResult } from '#protocol/index';
import { type Chat, split } from './messages.ts';

const grammar = defineGrammar({ source: 'features/openai/language' });

/** An app puts its instruction before or after what it quotes. */
const READ_CHARACTERS = 1000;
/** A person who repeats a request adds fewer words to it than an app's instruction has. */
const INSTRUCTION_WORDS = 12;
/** A shorter request, such as "yes", is in other requests by chance. */
const QUOTABLE_WORDS = 3;

const labelOf = (roles: string): RegExp => new RegExp(`(^|[\\n"'>|\\[])[ *#]*(${roles})["'*\\]]*[:>|,]`, 'i');
const [USER, ASSISTANT] = [labelOf('user|human'), labelOf('assistant|ai|sayso')];

function sentencesOf(text: string): string[] {
  const ends =
    text.length > 2 * READ_CHARACTERS ? [text.slice(0, READ_CHARACTERS), text.slice(-READ_CHARACTERS)] : [text];
  return ends.flatMap((end) => end.split(/[.!?]\s|\n/)).map((sentence) => sentence.slice(0, MAX_MATCHED_CHARACTERS));
}

const has = (rule: string, sentence: string): boolean => grammar.find(rule, sentence).length > 0;
const titlesChat = (sentence: string): boolean => has('title', sentence) && has('chat', sentence);

type Earlier = Pick<TurnResult, 'transcript' | 'receipts'>;

/** Whether the text wraps a request that has just changed something. This holds in any language. */
function quotes(text: string, { transcript, receipts }: Earlier): boolean {
  const [words, quoted] = [normalisedWords(text), normalisedWords(transcript)];
  // A person who says it again and goes on with "and" is asking for more.
  const goesOn =
    quoted.every((word, at) => word === words[at]) && common.read('joint', words[quoted.length] ?? '') !== undefined;
  return (
    !goesOn &&
    receipts.some(({ effect }) => effect === 'change') &&
    quoted.length >= QUOTABLE_WORDS &&
    words.length >= quoted.length + INSTRUCTION_WORDS &&
    ` ${words.join(' ')} `.includes(` ${quoted.join(' ')} `)
  );
}

/**
 * Whether an app asks something about a chat for itself, such as a title, tags or follow-up questions. Such a message
 * quotes the user's requests, which must not be carried out again. `recent` are the caller's latest turns.
 */
export function isHousekeeping(
  { messages, response_format }: Pick<Chat, 'messages' | 'response_format'>,
  recent: Earlier[],
): boolean {
  const { instructions, request } = split(messages);
  if (request === undefined || (response_format && response_format.type !== 'text')) return true;
  return (
    (USER.test(request) && ASSISTANT.test(request)) ||
    recent.some((turn) => quotes(request, turn)) ||
    sentencesOf(request).some((sentence) => titlesChat(sentence) || has('wants_title', sentence)) ||
    sentencesOf(instructions.map(({ content }) => content).join('\n')).some(
      (sentence) => titlesChat(sentence) || has('about_message', sentence),
    )
  );
}
