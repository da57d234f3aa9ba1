export const FIRM_YES =
  'yes|yeah|yep|yup|y|go ahead|go for it|do it|do|approved?|i approve|allow( it)?|confirm(ed)?|oui|ja|sí|sì|sim';
export const SOFT_YES = "ok|okay|sure|alright|all right|fine|of course|that's (right|fine)|correct|sounds good";
export const NO =
  "no|nope|n|don't( do (it|that))?|do not( do (it|that))?|cancel( (it|that))?|stop|deny|never ?mind|forget it|not|non|nein|não";

const FILLER = /\b(please|thanks|thank you|sayso|jarvis|um+|uh+|oh|well|now|then)\b/g;

/** Matches one or more of the choices, and nothing else. */
export const phrases = (...choices: string[]): RegExp => new RegExp(`^(?:(?:${choices.join('|')})(?: |$))+$`, 'u');

/** An answer in lower case, without its punctuation and courtesies. */
export function answerWords(text: string): string {
  const plain = text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[\s.,!…"-]+/g, ' ');
  return plain.replace(FILLER, '').replace(/ +/g, ' ').trim();
}

const THAT_ONE = phrases(FIRM_YES, SOFT_YES, "that (one|1)|that's (it|the (one|1))|i did|right|exactly|sorry(?= )");
const THEN_DO_IT = /(?<=^(?:yes|yeah|yep) )(?:(?:cancel|delete|remove|move|change) (?:it|that)|take (?:it|that) off)$/;
const NOT_THAT_ONE = phrases(NO, "not that (one|1)|(leave|keep) it|i didn't");

/** The answer to "Did you mean …?", if the words are that and no more. "Cancel it" could be either, so it is neither. */
export function yesOrNo(text: string): 'yes' | 'no' | undefined {
  const words = answerWords(text);
  if (THAT_ONE.test(words.replace(THEN_DO_IT, '').trim())) return 'yes';
  return NOT_THAT_ONE.test(words) && !words.startsWith('cancel ') ? 'no' : undefined;
}
