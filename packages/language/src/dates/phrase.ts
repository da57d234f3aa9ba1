import type { Slot } from '../matcher/index.ts';
import { typedText } from '../matcher/input.ts';
import { taking } from '../matcher/taking.ts';

/** Words as they were typed, which a tool is given, and what they were read as. */
export interface Phrase<Value> {
  words: string;
  value: Value;
}

/** A slot that gives a rule's matches as phrases. None starts or ends with a filler such as "please". */
export const phraseOf = (rule: string): Slot =>
  taking({ rule }, (start, { match, find, input }, rules) => {
    const matches = match(rules(rule), start);
    if (matches.length === 0) return [];
    const fillers = [...find(rules('filler')), ...find(rules('particle'))];
    if (fillers.some((filler) => filler.start === start)) return [];
    const isPadded = (end: number): boolean =>
      fillers.some((filler) => filler.end === end && matches.some((shorter) => shorter.end + 1 === filler.start));
    return matches.flatMap(({ end, value }) => {
      if (isPadded(end)) return [];
      const words = typedText(input, [start, end]);
      // The dot of "am 3." makes the number an ordinal.
      const dot = /\d$/.test(words) && find(rules('ordinal')).some((ordinal) => ordinal.end === end) ? '.' : '';
      return { end, value: { words: words + dot, value } };
    });
  });
