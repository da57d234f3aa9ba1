import { PETS, RELATIONS } from '../entities.ts';
import { has } from '../grammar.ts';
import { attributeOf, kindOf } from '../statements.ts';
import { sentencesOf, withoutFullStop } from '../words.ts';

const MAX_PLAIN_CHARACTERS = 400;
/** A longer message is mostly something pasted. */
const MAX_READ_CHARACTERS = 2000;
const MAX_STATEMENT_WORDS = 14;

/** Signs that "I" may be somebody else, or nobody. */
const BORROWED_WORDS =
  /["“”«»`>]|(?:^|\s)'\w|:\s|\S\s*\n\s*\S|\b(?:said|says|wrote|writes|to say|told me|dream\w+|translat\w+|pretend|imagine|suppose|role-?play|rewrite|rephrase|proofread|story|poem|lyrics|example|kidding|joking|repeat after)\b/i;
const OPENING =
  /^(?:(?:hi|hello|hey|ok|okay|oh|well|so|and|also|sayso|please|actually|by the way|btw|fyi|just so you know)[,!\s]+)*/i;
/** After anything else, such as "in the game" or "fix the grammar", the speaker may no longer be the user. */
const KEEPS_THE_SPEAKER =
  /^(?:i|my|we|our)\b|^(?:hi|hello|hey|sayso|ok|okay|yes|yeah|no|nope|sorry|wait|thanks|thank you|hi there|good \w+|remember|from now on|that(?:'s| is) (?:wrong|not right)|)$|^(?!.*\b(?:this|these|following|below)\b).*\?$/i;
const NEXT_CLAUSE = /,? (?:and|but|so) (?=(?:i|i'm|my|we|our)\b)|, (?=(?:i|i'm|my|we|our|what|how|can|could)\b)/i;
/** It holds only for the moment, is in doubt, or leans on something said before. */
const UNSETTLED =
  /[?？,;]|\b(?:if|when|unless|maybe|might|probably|wish|think|would|today|tonight|tomorrow|yesterday|currently|right now|this|that|these|those|it|them|him|her|here|there|you|your|how|what|why|which|not sure|wrong)\b/i;

const OWN = `(?:my|our) (?:(?:best|older|younger|little|big) )?(?:${RELATIONS}|${PETS})`;
const LASTING = [
  new RegExp(`^${OWN} (?:is (?:called|named|allergic to|an?)|lives in|works (?:as|at|for)) \\S`, 'i'),
  /^i(?:'m| am) (?:allergic to \S|(?:an? )?(?:vegan|vegetarian|pescatarian|diabetic|coeliac|celiac|left-handed|retired|lactose intolerant)$)/i,
  /^i (?:work (?:as|at|for)(?! (?:fun|nothing|night|home|the moment|an hour|hours|\d))|was born (?:in|on)|grew up in|drive an?|don't (?:eat|drink)(?! (?:much|enough)\b)) \S/i,
  /^(?:i|we) have (?:an?|one|two|three|four|\d) (?:dog|cat|son|daughter|child|kid|brother|sister)/i,
];
const NAMED = new RegExp(`^${OWN.replace('my|our', '[Mm]y|[Oo]ur')} is (?:Dr\\.? )?\\p{Lu}`, 'u');
/** "My code is slow" and "my name is on the list" give no code and no name. */
const NO_VALUE =
  /\bis (?:not|too|very|so)\b|(?:address|password|code|pin|number|size) is \D+$|name is (?:[a-z]+ |(?:[a-z]{2,}(?:ing|ed|ly)|hard|long|rare|common|weird|odd)$)/;

/** English that is known to be only a question, an errand or a courtesy. Anything else is worth a model's look. */
const TELLS_NOTHING =
  /^(?:what|where|who|how|which|why|does|did|should|is|are|am|tell me (?:a|about|the)|set|add|remind|read|find|send|play|open|cancel|remove|delete|clear|check|list|look|search|turn|forget|thanks?)\b(?![^,]*,)|^(?:i|we)(?:'m| am|'re| are) (?:back|done|fine|good|ok|okay|sorry|ready|here|bored|tired|hungry)$|^(?:[^\s\p{Lo}]*|thank you|good \w+|that's wrong)$/iu;

/** In any language, a question of one clause states nothing, unless it is a polite wish. */
export const onlyAsks = (clause: string): boolean => /^[^,，]*[?？]$/.test(clause) && !has('could_you', clause);

const isLasting = (clause: string): boolean =>
  (attributeOf(clause) !== undefined && !/^the /i.test(clause) && !NO_VALUE.test(clause)) ||
  NAMED.test(clause) ||
  LASTING.some((pattern) => pattern.test(clause));

/**
 * What a user's message tells about them. `statements` are English clauses, word for word, that plainly state a lasting
 * fact or a standing preference. `mayHoldMore` says that something else in it is worth a language model's look.
 */
export function readPlainly(message: string): { statements: string[]; mayHoldMore: boolean } {
  if (message.length > MAX_READ_CHARACTERS) return { statements: [], mayHoldMore: false };
  const text = message.replaceAll('’', "'");
  // The apostrophes go back as they were typed.
  const asTyped = (clause: string): string => message.slice(text.indexOf(clause)).slice(0, clause.length);
  let isPlain = text.length <= MAX_PLAIN_CHARACTERS && !BORROWED_WORDS.test(text);
  const statements: string[] = [];
  let mayHoldMore = false;
  for (const sentence of sentencesOf(text)) {
    const isConditional = /^\s*(?:if|what if|say)\b/i.test(sentence);
    if (isConditional) isPlain = false;
    for (const part of isConditional ? [] : sentence.trim().replace(OPENING, '').split(NEXT_CLAUSE)) {
      const clause = withoutFullStop(part);
      const words = clause.split(/\s+/).length;
      const isPreference = kindOf(clause) === 'preference' && !clause.endsWith('?');
      const isSettled =
        isPreference ||
        (words <= MAX_STATEMENT_WORDS && !UNSETTLED.test(clause) && isLasting(clause.replace(/!+$/, '')));
      if (isPlain && isSettled) statements.push(asTyped(clause));
      else mayHoldMore ||= !TELLS_NOTHING.test(clause) && !onlyAsks(clause);
      isPlain &&= isSettled || KEEPS_THE_SPEAKER.test(clause);
    }
  }
  return { statements, mayHoldMore };
}
