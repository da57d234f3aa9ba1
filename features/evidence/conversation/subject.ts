import { defineGrammar, MAX_MATCHED_CHARACTERS } from '#language/matcher/index';

const grammar = defineGrammar({ source: 'features/evidence/language' });

const placesIn = (question: string, language: string) =>
  grammar.find('my_files', question.slice(0, MAX_MATCHED_CHARACTERS), language);

export const namesFiles = (question: string, language: string): boolean => placesIn(question, language).length > 0;

/** Whether a reply may be saying that nothing was found, in any language. */
export const denies = (reply: string): boolean => grammar.holds('denial', reply.slice(0, MAX_MATCHED_CHARACTERS));

/** A question without the words that only say where to look. "In my notes" would find every file that is headed "Notes". */
export function subjectOf(question: string, language: string): string {
  const rest = placesIn(question, language).reduce(
    (text, { start, end }) => text.slice(0, start) + ' '.repeat(end - start) + text.slice(end),
    question,
  );
  return /[\p{L}\p{N}]/u.test(rest) ? rest.replace(/ +/g, ' ').trim() : question;
}
