import { ORDINALS } from './numbers.ts';
import { FUNCTION_WORDS, plainWords } from './request.ts';
import { listed } from './sentence.ts';
import { alphanumericRuns } from './words.ts';
import { yesOrNo } from './yes-or-no.ts';

const DID_YOU_MEAN = 'Did you mean ';
const PLACES = ORDINALS.slice(0, 5);
export const MAX_OFFERED = PLACES.length;
/** The reply to a no. */
export const LEFT_ALONE = "Okay, I've left it as it is.";

/** What a tool asks instead of changing something that only resembles what the user named. */
export function didYouMean(names: string[], conjunction: 'and' | 'or' = 'or'): string {
  return `${DID_YOU_MEAN}${listed(names, conjunction)}?`;
}

/** The names that a reply offers with `didYouMean`, unless it goes on to ask something else. */
export function offerIn(reply: string): string | undefined {
  return new RegExp(`${DID_YOU_MEAN}((?:"[^"]*"|[^?])+)\\?[^?]*$`).exec(reply)?.[1];
}

const mainWords = (text: string): string[] =>
  alphanumericRuns(plainWords(text)).filter((word) => !FUNCTION_WORDS.includes(word));

/**
 * Which of the `names` that the reply offered an answer accepts. "No" accepts none. It is undefined when the reply
 * offered none of them, or the words are no answer.
 */
export function takeOffered(
  answer: string,
  { reply, names }: { reply: string; names: string[] },
): string[] | undefined {
  const offer = offerIn(reply) ?? '';
  const offered = names.filter((name) => offer.includes(name)).sort((a, b) => offer.indexOf(a) - offer.indexOf(b));
  const isTogether = offer === listed(offered);
  if (offered.length === 0 || !(isTogether || offer === listed(offered, 'or'))) return undefined;

  const said = yesOrNo(answer);
  if (said === 'no' || /^(?:neither|none)(?: of them)?$/i.test(answer)) return [];
  if (said === 'yes') return isTogether ? offered : undefined;
  if (/^(?:both|all)(?: of them)?$/i.test(answer)) return offered;

  const choice = answer.toLowerCase().replace(/^(?:yes,? )?(?:i meant? )?(?:the )?| (?:one|1)$/g, '');
  const placed = offered[choice === 'last' ? offered.length - 1 : PLACES.indexOf(choice)];
  if (placed) return [placed];
  const isNamed = (name: string): boolean => ` ${plainWords(name).replaceAll('"', '')} `.includes(` ${choice} `);
  // With one name offered, a part of it only repeats the request. So a part counts only when it tells several names apart.
  const named = offered.filter((name) =>
    offered.length > 1 ? isNamed(name) : isNamed(name) && mainWords(name).length === mainWords(choice).length,
  );
  return named.length === 1 && mainWords(choice).length > 0 ? named : undefined;
}
