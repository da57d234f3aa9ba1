import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import { plainWords } from '#language/request';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { conversionInput } from './quantity.ts';
import { inSymbols } from './spoken.ts';

const MAX_EXPRESSION_CHARS = 500;
const SPOKEN_DIGITS = 6;

const calculate = builtinTool({
  name: 'calculate',
  description: 'Work out arithmetic exactly.',
  input: z.object({ expression: z.string().describe('Such as "(12 + 3) * 4", "15% of 80", "2^10" or "sqrt(2)".') }),
  effect: 'read',
  async run({ expression }) {
    if (expression.length > MAX_EXPRESSION_CHARS) {
      refuse(`A calculation can have ${MAX_EXPRESSION_CHARS} characters at most.`);
    }
    const [{ evaluate }, { sayNumber }] = await Promise.all([import('./evaluate.ts'), import('./say-number.ts')]);
    const value = evaluate(inSymbols(plainWords(oneLine(expression))));
    return {
      say: `That's ${sayNumber(value, SPOKEN_DIGITS)}.`,
      data: { value: value.toSignificantDigits(21).toString() },
    };
  },
});

const convertUnits = builtinTool({
  name: 'convert_units',
  description: 'Convert a measurement to another unit.',
  ...conversionInput,
  effect: 'read',
  run: async (input) => (await import('./conversion.ts')).convertUnits(input),
});

export const calculateTools: Tool[] = [calculate, convertUnits];
