import { keyWords, NEGATION, sentencesOf } from './words.ts';

const JOINT =
  /[,;] |[，；]| [-–—&+] |—| (?:and|but|plus|while|whereas|(?:al)?though|because|so|as well as|et|mais|und|aber|y|pero|и) /iu;
const CONJUNCTION = / (?:[&+]|and|or|plus|as well as|et|ou|und|oder|sowie|y|e|o|и) /iu;
const LINKING = /^(?:(?:and|but|also|that|or) )+/i;
const DETERMINER = /^(?:an?|the|my|our|his|her|their|some) /i;
const ONE_WORD = /^[^\s\p{Lo}]*$/u;
const NAME_OR_NUMBER = /^(?!I\b)[\p{Lu}\p{N}]\S*(?: (?:(?:of|the) )*[\p{Lu}\p{N}]\S*)*$/u;
/** "From now on" and "on Mondays" belong to what follows them. */
const LEAD_IN = /^(?:from|on|in|at|for|when|if|every) /i;
/** In "I'm diabetic and pregnant" one word is a whole statement. */
const QUALITY = /^I(?:['’]m| am) \S+$/i;

function isBare(piece: string): boolean {
  const words = piece.replace(DETERMINER, '');
  return ONE_WORD.test(words) || NAME_OR_NUMBER.test(words);
}

/**
 * The statements that a fact holds, without the words that join them. A lone word or a name belongs to its neighbour, so
 * "I like salt and pepper" is one. Anything longer may be a statement, and counts as one.
 */
export function statementsIn(fact: string): string[] {
  const pieces = sentencesOf(fact)
    .flatMap((sentence) => sentence.split(JOINT))
    .map((piece) => piece.trim().replace(LINKING, ''))
    .filter(Boolean);
  const statements: string[] = [];
  let isOpen = false;
  for (const piece of pieces) {
    const last = statements.at(-1);
    const continues = last !== undefined && (isOpen || (isBare(piece) && !QUALITY.test(last)));
    if (continues) statements[statements.length - 1] = `${last} ${piece}`;
    else statements.push(piece);
    isOpen = last === undefined ? isBare(piece) || LEAD_IN.test(piece) : isOpen && isBare(piece);
  }
  return statements;
}

/** The fact holds several statements, and the words leave one untouched: they have no key word that it alone has. */
export function saysMoreThan(fact: string, words: string): boolean {
  const statements = statementsIn(fact).map(keyWords);
  if (statements.length < 2) return false;
  const said = keyWords(words);
  return statements.some((statement) => {
    const others = statements.filter((other) => other !== statement).flat();
    const own = statement.filter((word) => word !== NEGATION && !others.includes(word));
    return own.length > 0 && !own.some((word) => said.includes(word));
  });
}

/** It may hold several statements or several values, so that what makes one untrue leaves the others true. */
export const mayHoldSeveral = (fact: string): boolean => CONJUNCTION.test(fact) || statementsIn(fact).length > 1;

/** Whether the facts that were made of a sentence stop short of the end of a list in it, as with "nuts and penicillin". */
export function dropsAValue(sentence: string, facts: string[]): boolean {
  const kept = keyWords(facts.join(' '));
  const pieces = sentence.split(JOINT).map((piece) => ({ piece, words: keyWords(piece) }));
  return pieces.some(({ piece, words }, index) => {
    const followsKept = kept.includes(pieces[index - 1]?.words.at(-1) ?? '');
    const isListed = CONJUNCTION.test(sentence.slice(sentence.indexOf(pieces[index - 1]?.piece ?? '')));
    return followsKept && isListed && isBare(piece.trim()) && words.some((word) => !kept.includes(word));
  });
}

export const isConjunction = (word: string): boolean => CONJUNCTION.test(` ${word} `) || JOINT.test(` ${word} `);
