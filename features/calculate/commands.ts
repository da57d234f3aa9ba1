import { type Command, type CommandContext, call, defineSentences, type ToolCall } from '#agent/index';
import { grammar } from './grammar.ts';
import { type Conversion, type Measure, quantityOf } from './quantity.ts';
import { expressionOf } from './tools.ts';
import { unitsOf } from './units.ts';

/** Dates, telephone numbers and sayings that are written like a division or a subtraction. */
const NOT_A_SUM = /^\D*(?:\d+([-/])\d+\1\d+|\d{3,4}-\d{4}|9\/11|24\/7|50[-/]50|20\/20|7[-/]11|9-5)\D*$/;
/** With no question around it, "3/4" or "10-12" is more likely an answer to something else. */
const PAIR = /^\D*\d+[-/]\d+\D*$/;

function lastArguments(tool: string, { previous }: CommandContext): ToolCall['arguments'] | undefined {
  const last = previous?.calls.at(-1);
  return last?.tool === tool ? last.arguments : undefined;
}

function conversion({ amount, from, plus, to }: Conversion): Command | undefined {
  const [source, target, further = source] = unitsOf(from, to, plus?.from);
  if (!source || !target || (source === target && !plus)) return undefined;
  const units = [source, target, further];
  if (units.some((unit) => unit?.measure !== source.measure)) return undefined;
  // A month has no fixed length in days.
  if (units.some((unit) => unit?.id === 'months') && units.some((unit) => unit?.base !== 'year')) return undefined;
  return call('convert_units', { amount, from: source.id, plus, to: target.id });
}

export const calculateSentences = defineSentences({
  grammar,
  commands: {
    calculate({ calculation, bare }: { calculation: string; bare?: true }, { request, language }) {
      const hasWork = /[ /(]/.test(calculation) && !(bare && /^\d+\/\d+$/.test(calculation));
      const isSingle = !/ [*^+] |\(|\/.* | .*\//.test(calculation) || /^[\d /]+$/.test(calculation);
      if (!hasWork || (isSingle && (NOT_A_SUM.test(request) || (bare && PAIR.test(request))))) return undefined;
      const currencies = new Set(grammar.find('money', request, language).map(({ value }) => value));
      return currencies.size > 1 ? undefined : call('calculate', { expression: calculation });
    },
    go_on({ operator, operand }: { operator: string; operand: string }, context) {
      const { expression } = lastArguments('calculate', context) ?? {};
      if (typeof expression !== 'string') return undefined;
      return call('calculate', { expression: `(${expressionOf(expression)}) ${operator} ${operand}` });
    },
    convert({ to, ...measure }: Measure & { to: string }, { request }) {
      const quantity = quantityOf(measure);
      // "Mb" may be megabits or a careless "MB".
      return quantity && !/[\d ][KMGT]b\b/.test(request) ? conversion({ ...quantity, to }) : undefined;
    },
    other_unit({ to }: { to: string }, context) {
      const last = lastArguments('convert_units', context) as Conversion | undefined;
      const from = last?.from && grammar.read<string>('unit', last.from);
      return last && from ? conversion({ ...last, from, to }) : undefined;
    },
  },
});
