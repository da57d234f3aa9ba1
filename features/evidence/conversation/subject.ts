import { defineGrammar, MAX_MATCHED_CHARACTERS } from '#language/matcher/index';

const grammar = defineGrammar({ source: 'features/evidence/language' });

/** A question without the words that only say where to look. "In my notes" would find every file that is headed "Notes". */
export function subjectOf(question: string, language: string): string {
  const places = grammar.find('my_files', question.slice(0, MAX_MATCHED_CHARACTERS), language);
  const rest = places.reduce(
    (text, { start, end }) => text.slice(0, start) + ' '.repeat(end - start) + text.slice(end),
    question,
  );
  return /[\p{L}\p{N}]/u.test(rest) ? rest.replace(/ +/g, ' ').trim() : question;
}
