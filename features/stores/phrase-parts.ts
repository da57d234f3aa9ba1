import { bareRequest, plainWords } from '#language/request';

export type Part = { slot: string } | { text: string };

const slotIn = (word: string): string | undefined => /^\{(\w+)\}$/.exec(word)?.[1];

/** Runs of a phrase's own words are compared whole, so that "what's" meets "what is". */
export function compile(phrase: string): Part[] {
  return bareRequest(phrase)
    .split(/(\{\w+\})/)
    .map((part) => part.replace(/^[ ,]+|[ ,]+$/g, ''))
    .filter(Boolean)
    .map((part) => {
      const slot = slotIn(part);
      return slot ? { slot } : { text: plainWords(part) };
    });
}

export const slotsOf = (phrase: string): string[] =>
  compile(phrase).flatMap((part) => ('slot' in part ? part.slot : []));
