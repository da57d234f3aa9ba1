import { z } from 'zod';
import type { Tool } from '#agent/index';
import { AMOUNT, amountValue } from '#language/numbers';
import { plainWords } from '#language/request';

export interface Quantity {
  amount: number;
  from: string;
}

/** `plus` is the second part of a quantity such as "5 feet 9 inches". */
export interface Conversion extends Quantity {
  plus?: Quantity;
  to: string;
}

const PART = `(${AMOUNT})(?: |(?<=\\d))(?! |half|quarter|third)(\\D+?)`;
const QUANTITY = new RegExp(`^(-|minus )?${PART}(?: (?:and )?(?=\\d)${PART})?$`);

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
      const [, minus, amount = '', from, further, furtherUnit] = QUANTITY.exec(plainWords(quantity)) ?? [];
      if (!from) {
        context.addIssue('quantity needs a number and a unit for each part, such as "6 feet 2 inches".');
        return z.NEVER;
      }
      const signed = (words: string): number => amountValue(words) * (minus ? -1 : 1);
      const plus = further && furtherUnit ? { plus: { amount: signed(further), from: furtherUnit } } : {};
      return { amount: signed(amount), from, ...plus, to };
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
