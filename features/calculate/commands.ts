import { type Command, type CommandParser, call, type ToolCall } from '#agent/index';
import { AMOUNT, amountValue } from '#language/numbers';
import { ASKING, forms, plainRequest, whole } from '#language/request';
import { inSymbols, isCalculation } from './spoken.ts';
import { findUnits } from './units.ts';

const UNIT = "[a-z°][a-z°/.' ]{0,24}?";
const QUANTITY = `(?<minus>-|minus |negative )?(?<amount>${AMOUNT})(?: |(?<=\\d))(?<from>${UNIT})`;
const TO = `(?<to>${UNIT})`;
const HOW_MANY = `${ASKING}(?:how many|(?:what is )?the (?:total )?(?:number|amount) of) ${TO}`;
const HOW_TO = '(?:how (?:do|can|would) (?:i|you) |how to |help me )?';

const conversions = [
  `${ASKING}(?:what is |what are |how much is |${HOW_TO}(?:convert|change) )?${QUANTITY} (?:in|to|into|as|converted to) ${TO}`,
  `${HOW_MANY} (?:(?:are there|are|is|there are|go) in|in|is|are|to|make(?: up)?|equals?|are equal to) ${QUANTITY}`,
  `${HOW_MANY} (?:per|in) (?<from>${UNIT})`,
  `${QUANTITY} (?:is|are|equals|is equal to) how many ${TO}`,
  `(?:(?:the|my|this) [a-z]+ (?:says|is|weighs|measures|needs|calls for)|it says|it's|it is|i weigh|i ran) ${QUANTITY}\\.? (?:what|how much) is that in ${TO}`,
  `${TO} in (?=\\d|an? )${QUANTITY}`,
  `what (?:would|will) ${QUANTITY} be in ${TO}`,
  `${ASKING}${HOW_TO}(?:convert|change) (?<from>${UNIT}) (?:to|into) ${TO}`,
].map((form) => forms(/\b(?:how many|convert|change|number of|amount of|in|to|into|as)\b/, form));

const question = forms(
  /\d|\bpi\b/,
  `${ASKING}(?:what is|how much is|calculate|compute|work out|solve|find)(?: the (?:answer to|result of|value of))? (?<sum>.+?)(?: equal to| ?=)?`,
  `what do (?:you|i) get (?:if|when) (?:you|i) (?<sum>.+)`,
  `${ASKING}what (?:does )?(?<sum>.+) (?:is|equals?|makes?)`,
  `${ASKING}(?<sum>.+?)(?: equals| is what| equals what| ?=)?`,
);

/** Dates, telephone numbers, ranges and sayings that are written like a division or a subtraction. */
const NOT_A_SUM = whole('\\d+([-/])\\d+\\1\\d+', '\\d{3,4}-\\d{4}', '9/11|24/7|50[-/]50|20/20|7[-/]11|9-5');

function conversion(text: string): Command | undefined {
  for (const match of conversions) {
    const { minus, amount = '1', from, to } = match(text) ?? {};
    if (!from || !to) continue;
    const [source, target] = findUnits(from, to);
    const value = amountValue(amount) * (minus ? -1 : 1);
    if (!source || source === target || source.measure !== target?.measure || !Number.isFinite(value)) continue;
    // A month has no fixed length in days.
    if ([source, target].some(({ singular }) => singular === 'month') && source.base !== target.base) continue;
    return call('convert_units', { amount: value, from: source.plural, to: target.plural });
  }
  return undefined;
}

function arithmetic(text: string): Command | undefined {
  const sum = question(text)?.sum;
  if (!sum || NOT_A_SUM.test(sum)) return undefined;
  // Alone, "3/4" or "10-12" is more likely an answer to something else.
  if (sum === text && /^\d+[-/]\d+$/.test(sum)) return undefined;
  const expression = inSymbols(sum);
  // "5 + 10% * 2" has more than one reading, and "20%" has nothing to work out.
  const hasLoosePercent = /%|percent|per cent/.test(sum) && /\([\d.]+ \/ 100\)/.test(expression);
  return isCalculation(expression) && !hasLoosePercent ? call('calculate', { expression }) : undefined;
}

const STEPS = Object.entries({
  '+': ['(?:add|plus) N(?: to THAT)?', '(?:what is )?THAT plus N'],
  '-': [
    '(?:subtract|minus|take away) N(?: from THAT)?',
    '(?:what is )?THAT minus N',
    'take N (?:off|from|away from) THAT',
  ],
  '*': ['(?:multiply THAT by|times THAT by|times|multiplied by) N', '(?:what is )?THAT (?:times|multiplied by) N'],
  '/': ['(?:divide THAT by|divided by) N', '(?:what is )?THAT (?:divided by|over) N'],
}).map(([operator, sources]) => {
  const filled = (form: string): string =>
    `(?:and |then )*${form.replace('THAT', '(?:that|it)').replace('N', '(?<number>\\d+(?:\\.\\d+)?)')}`;
  return { operator, match: forms(/\d/, ...sources.map(filled)) };
});
const otherUnit = forms(/./, `(?:and )?(?:(?:what|how) about (?:in )?|(?:what is that )?in )${TO}`);

/** "Divide that by 4" and "and in feet?", which go on from the last call. */
function continuation(text: string, last: ToolCall | undefined): Command | undefined {
  const { expression, amount, from, plus } = last?.arguments ?? {};
  if (last?.tool === 'convert_units') {
    const to = otherUnit(text)?.to;
    return to && !plus ? conversion(`${amount} ${from} to ${to}`) : undefined;
  }
  for (const { operator, match } of last?.tool === 'calculate' ? STEPS : []) {
    const number = match(text)?.number;
    if (number) return call('calculate', { expression: `(${expression}) ${operator} ${number}` });
  }
  return undefined;
}

export const calculateCommand: CommandParser = async (request, { previous }) => {
  // "Mb" may be megabits or a careless "MB".
  if (/[\d ][KMGT]b\b/.test(request)) return undefined;
  const text = plainRequest(request);
  return continuation(text, previous?.calls.at(-1)) ?? conversion(text) ?? arithmetic(text);
};
