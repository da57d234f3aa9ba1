import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import { capitalised, oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { grammar, say } from './grammar.ts';
import { conversionInput } from './quantity.ts';

const MAX_EXPRESSION_CHARS = 500;
const SPOKEN_DIGITS = 6;

/**
 * A model's words are read as a user's are, English first because a point in an expression is a decimal mark. What no
 * language reads, such as "ln(2)", must be in symbols already.
 */
export const expressionOf = (text: string): string =>
  grammar.read<string>('calculation', text) ?? oneLine(text).toLowerCase();

const calculate = builtinTool({
  name: 'calculate',
  description: 'Work out arithmetic exactly.',
  input: z.object({ expression: z.string().describe('Such as "(12 + 3) * 4", "15% of 80", "2^10" or "sqrt(2)".') }),
  effect: 'read',
  async run(input, { language }) {
    if (input.expression.length > MAX_EXPRESSION_CHARS)
      refuse(say(language, 'too_long', { most: MAX_EXPRESSION_CHARS }));
    const [{ evaluate }, { sayNumber }, { working }] = await Promise.all([
      import('./evaluate.ts'),
      import('./say-number.ts'),
      import('./working.ts'),
    ]);
    const expression = expressionOf(input.expression);
    const value = evaluate(expression, language);
    const result = sayNumber(value, SPOKEN_DIGITS, language);
    return {
      say: capitalised(say(language, 'result', { working: working(expression, language), result })),
      data: { value: value.toSignificantDigits(21).toString() },
    };
  },
});

const convertUnits = builtinTool({
  name: 'convert_units',
  description: 'Convert a measurement to another unit.',
  ...conversionInput,
  effect: 'read',
  run: async (input, { language }) => (await import('./conversion.ts')).convertUnits(input, language),
});

export const calculateTools: Tool[] = [calculate, convertUnits];
