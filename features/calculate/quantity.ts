import { z } from 'zod';
import type { Tool } from '#agent/index';
import { grammar } from './grammar.ts';

export interface Quantity {
  amount: number;
  from: string;
}

/** `plus` is the second part of a quantity such as "5 feet 9 inches". */
export interface Conversion extends Quantity {
  plus?: Quantity;
  to: string;
}

/** What the rule `measure` captures. `extra` is the half of "a cup and a half", and `inches` the two of "six foot two". */
export interface Measure extends Partial<Quantity> {
  negated?: true;
  plus?: Quantity;
  extra?: number;
  inches?: number;
}

export function quantityOf({
  amount = 1,
  from = '',
  negated,
  extra = 0,
  inches,
  plus,
}: Measure): Omit<Conversion, 'to'> | undefined {
  if (inches && from !== 'feet') return undefined;
  const further = inches ? { amount: inches, from: 'inches' } : plus;
  const sign = negated ? -1 : 1;
  return {
    amount: sign * (amount + extra),
    from,
    ...(further && { plus: { ...further, amount: sign * further.amount } }),
  };
}

const unit = z.string().trim();
const part = z.object({ amount: z.number(), from: unit });
const inWords = z.object({
  quantity: z.string().max(100).describe('Such as "12 miles" or "6 feet 2 inches".'),
  to: unit.describe('Such as "km".'),
});

/** A model gives a quantity in the user's words, and code works out the numbers that the receipt keeps. */
export const conversionInput: { input: z.ZodType<Conversion>; forModel: Tool['forModel'] } = {
  input: z.union([
    part.extend({ plus: part.optional(), to: unit }),
    inWords.transform(({ quantity, to }, context): Conversion => {
      const measure = grammar.read<Measure>('measure', quantity);
      const read = measure && quantityOf(measure);
      if (read) return { ...read, to };
      context.addIssue('quantity needs a number and a known unit for each part, such as "6 feet 2 inches".');
      return z.NEVER;
    }),
  ]),
  forModel: {
    input: inWords,
    restate(stored) {
      const { plus, to, ...first } = stored as Conversion;
      const parts = [first, plus].flatMap((one) => (one?.from ? `${one.amount} ${one.from}` : []));
      return { quantity: parts.join(' '), to };
    },
  },
};
