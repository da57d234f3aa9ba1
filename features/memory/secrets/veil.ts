import type { Fact } from '../facts.ts';
import type { Questions } from '../questions.ts';
import { confidenceOf, confidencesIn, masked, mayBeSecret, subjectOf, tellingWords } from './values.ts';

const STAND_IN = /\[value (\d+)\]/g;

/**
 * The same questions for a model on another machine, with a stand-in for each secret value of these facts. One whose value
 * cannot be told from its other words is not sent at all: it is only in doubt beside a statement about the same thing.
 */
export function veiled(questions: Questions, facts: Pick<Fact, 'text' | 'topic'>[]): Questions {
  if (questions.isLocal) return questions;
  const secrets = facts.filter(mayBeSecret).map(({ text }) => confidenceOf(text));
  const known = [...new Set(secrets.flatMap(({ values }) => values))];
  function veil(text: string): string {
    for (const value of confidencesIn(text).flatMap(({ values }) => values))
      if (!known.includes(value)) known.push(value);
    return masked(text, known, (value) => `[value ${known.indexOf(value) + 1}]`);
  }
  const unveil = (text: string): string =>
    text.replace(STAND_IN, (whole, number) => known[Number(number) - 1] ?? whole);
  const bare = secrets.filter(({ isSure, values }) => isSure && values.length === 0).map(subjectOf);
  const isBare = (text: string): boolean => bare.some((one) => text.toLowerCase().includes(one.toLowerCase()));

  return {
    ...questions,
    kindOf: async (statement) => (isBare(statement) ? 'secret' : questions.kindOf(veil(statement))),
    async compare(earlier, later, atStake) {
      if (!isBare(earlier) && !isBare(later)) return questions.compare(veil(earlier), veil(later), atStake);
      return tellingWords(earlier).some((word) => tellingWords(later).includes(word)) ? 'doubt' : 'keeps';
    },
    factsIn: async (messages) =>
      (await questions.factsIn(messages.map(({ text }) => ({ text: veil(text) })))).map(unveil),
  };
}
