import { withDigits } from './numbers.ts';

/** A longer request goes to a model. This also bounds the work of every pattern. */
const MAX_COMMAND_CHARS = 300;

const OPENING = new RegExp(
  '^(?:(?:hey|hi|hello|ok|okay|alright|oh|um|uh|so|now|jarvis|sayso|say so|please|kindly|just|actually|go ahead and|' +
    '(?:hold|hang) on|(?:right|well|great|thanks|sorry|quick)(?=,)|excuse me|quickly|do me a favou?r and|' +
    "(?:can|could|would|will) (?:you|u)|can we|(?:be|make) sure to|i(?:'ll)? need you to|i(?:'d| would) like (?:for )?you to|i (?:need|want) (?:for )?you to)[,.!:]? )+",
  'i',
);
const CLOSING =
  /(?:[,.?!]? (?:please|thanks|thank you|for me|jarvis|sayso|cheers|real quick|(?<=, )(?:will|would|could) you|if you don't mind))+$/i;

/** A request without its courtesies and final punctuation, in the user's own spelling. Empty when it is too long. */
export function bareRequest(request: string): string {
  if (request.length > MAX_COMMAND_CHARS) return '';
  return request
    .trim()
    .replace(/\s*\n\s*/g, '; ')
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/(?:[.?… ]|(?<![\d!])!)+$/, '')
    .replace(OPENING, '')
    .replace(CLOSING, '');
}

/** Lower case, numbers as digits, "what is" for "what's", and no commas or hyphens between words. */
export function plainWords(text: string): string {
  return withDigits(
    text
      .toLowerCase()
      .replace(/(?<=\d),(?=\d{3}\b)/g, '')
      .replace(/, /g, ' ')
      .replace(/(?<=[a-z\d])-(?=[a-z])/g, ' ')
      .replace(/\b(what|when|how)'?s\b/g, '$1 is'),
  );
}

export function plainRequest(request: string): string {
  return plainWords(bareRequest(request));
}

/** The ways of leading up to a question, as an optional part of a pattern. */
export const ASKING =
  "(?:(?:tell me|let me know|give me|show me|do you know|check|look up|i(?: need| want| would like|'d like) to know|i wonder|any idea|remind me(?: of)?(?= what| how| the| today)) )?";

/** A case-blind pattern that must match the whole text. */
export function whole(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join('|')})$`, 'i');
}

export type Slots = Record<string, string | undefined>;

/**
 * Returns a function that gives the named groups of the first form that matches the whole text. Text without the `cue`
 * is turned away first, because compiling the forms would hold up a new process's first request.
 */
export function forms(cue: RegExp, ...sources: string[]): (text: string) => Slots | undefined {
  let patterns: RegExp[] | undefined;
  return (text) => {
    if (!cue.test(text)) return undefined;
    patterns ??= sources.map((source) => whole(source));
    for (const pattern of patterns) {
      const match = pattern.exec(text);
      if (match) return { ...match.groups };
    }
    return undefined;
  };
}

/** Words that join clauses, negate, point elsewhere or say when. Text that holds one is taken to be more than a name. */
export const FUNCTION_WORDS = (
  'a an the my your our his her their this that these those it its them me us you i we he she they and or but then ' +
  'also plus if unless when whenever while until till after before because so except without instead not no never ' +
  "don't dont is are was were be do does did can will would should what which who how why where to for from in on " +
  'at by with of off about as every each all both any some other another same again now later today tonight ' +
  'tomorrow yesterday noon midnight am pm next last first new more please maybe daily weekly recurring repeating'
).split(' ');

const NAME_WORD = `(?!(?:${FUNCTION_WORDS.join('|')}|timers?|lists?|seconds?|minutes?|hours?)(?![a-zà-ÿ']))[a-zà-ÿ][a-zà-ÿ']*`;
/** One to three plain words, such as "pasta" or "hardware store", as a part of a pattern. */
export const NAME = `(?=\\S)(?:(?:(?<![^ ])| )${NAME_WORD}(?![a-zà-ÿ'])){1,3}`;
