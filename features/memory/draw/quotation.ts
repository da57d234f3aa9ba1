import { keyWords, NEGATION, plain, withoutFullStop } from '../words.ts';

const QUOTED = /"[^"]*"|“[^”]*”|«[^»]*»|```[^`]*```|^\s*>.*/gm;

/** Whether the words are in the message, and not only inside something that it quotes. */
function isOwnPart(words: string, message: string): boolean {
  const has = (text: string): boolean => plain(text).includes(plain(withoutFullStop(words)));
  // In `my dog is called "Rex"` the quotation is a part of what the user says.
  return has(message) && (has(message.replace(QUOTED, '\0')) || !message.match(QUOTED)?.some(has));
}

/**
 * Whether a model's wording of a fact says only what the user said. `quote` must be in their message, and the fact must
 * take a key word from it, keep its negation, and use no key word that is not in the message or the fact that it corrects.
 */
export function isQuoted(claim: { fact: string; quote: string; message: string; corrects?: string }): boolean {
  const { fact, quote, message, corrects = '' } = claim;
  if (!isOwnPart(quote, message)) return false;
  const [words, quoted, allowed] = [keyWords(fact), keyWords(quote), keyWords(`${message} ${corrects}`)];
  // "No, it's Anna" denies the earlier fact, not the new one.
  const keepsNegation = corrects !== '' || words.includes(NEGATION) === quoted.includes(NEGATION);
  return keepsNegation && words.some((word) => quoted.includes(word)) && words.every((word) => allowed.includes(word));
}

/** The looser test for a fact that the user asked to have saved: all its names are theirs, and `share` of its key words. */
export function isInOwnWords({ fact, said, share }: { fact: string; said: string; share: number }): boolean {
  // The letters and the digits of a code such as BA2490 each count as a name.
  const own = new Set([...keyWords(said), ...keyWords(said.replace(/\d+/g, ' $& '))]);
  const words = keyWords(fact);
  const names = keyWords(fact.match(/(?<=\s)\p{Lu}\p{L}+|\d{3,}/gu)?.join(' ') ?? '');
  // A model may write "4471" for "four four seven one".
  const isOwn = (name: string): boolean => own.has(name) || (/^\d+$/.test(name) && !/\d/.test(said));
  return names.every(isOwn) && words.filter(isOwn).length >= share * words.length;
}
