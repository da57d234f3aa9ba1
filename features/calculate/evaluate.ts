import { Decimal } from 'decimal.js';
import jsep from 'jsep';
import { refuse, tryOr } from '#protocol/index';
import { say } from './grammar.ts';

const MAX_EXPONENT = 1000;
const MAX_FACTORIAL = 449;
/** Ten more digits are computed than are kept, so that a third times three is one. */
const KEPT_DIGITS = 50;
const Exact = Decimal.clone({ precision: KEPT_DIGITS + 10, maxE: MAX_EXPONENT });

/** Its message is the key of a reply. */
class NoResult extends Error {}

function fail(reply: string): never {
  throw new NoResult(reply);
}

const kept = (value: Decimal): Decimal => value.toSignificantDigits(KEPT_DIGITS);
const divisor = (value: Decimal): Decimal => (value.isZero() ? fail('by_zero') : value);

function factorial(value: Decimal): Decimal {
  if (!value.isInteger() || value.lt(0) || value.gt(MAX_FACTORIAL)) {
    fail('bad_factorial');
  }
  let product = new Exact(1);
  for (let factor = value.toNumber(); factor > 1; factor--) product = product.times(factor);
  return product;
}

const OPERATORS: Record<string, (left: Decimal, right: Decimal) => Decimal> = {
  '+': (left, right) => kept(left).plus(kept(right)),
  '-': (left, right) => kept(left).minus(kept(right)),
  '*': (left, right) => left.times(right),
  '/': (left, right) => left.div(divisor(right)),
  '%': (left, right) => left.mod(divisor(right)),
  '**': (left, right) => (right.isNegative() ? divisor(left) : left).pow(kept(right)),
};
const FUNCTIONS = new Map<unknown, (value: Decimal) => Decimal>([
  ['sqrt', (value) => value.sqrt()],
  ['cbrt', (value) => value.cbrt()],
  ['abs', (value) => value.abs()],
  ['round', (value) => kept(value).round()],
  ['ln', (value) => value.ln()],
  ['log', (value) => value.log()],
  ['factorial', factorial],
]);
const CONSTANTS = new Map([
  ['pi', Exact.acos(-1)],
  ['e', Exact.exp(1)],
]);

function nodeValue(node: jsep.CoreExpression): Decimal | undefined {
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'number' ? new Exact(node.raw) : undefined;
    case 'Identifier':
      return CONSTANTS.get(node.name);
    case 'UnaryExpression':
      return OPERATORS[node.operator]?.(new Exact(0), finiteValue(node.argument));
    case 'BinaryExpression':
      return OPERATORS[node.operator]?.(finiteValue(node.left), finiteValue(node.right));
    case 'CallExpression': {
      const [argument, extra] = node.arguments;
      return argument && !extra ? FUNCTIONS.get(node.callee.name)?.(finiteValue(argument)) : undefined;
    }
    default:
      return undefined;
  }
}

function finiteValue(node: jsep.Expression): Decimal {
  const value = nodeValue(node as jsep.CoreExpression) ?? fail('unreadable');
  if (value.isNaN()) fail('not_real');
  if (!value.isFinite() || value.e < -MAX_EXPONENT) fail('beyond');
  return value;
}

/** Decimal arithmetic over a syntax tree. Nothing in the expression is ever run as code. */
export function evaluate(expression: string, language: string): Decimal {
  // jsep follows JavaScript, where ^ is not a power, and it would read -2^2 as 4.
  const tree = tryOr(() => jsep(expression.replace(/(?<=^|[(+-]|(?<!\*)\*) ?-/g, '(-1)*').replaceAll('^', '**')));
  try {
    return kept(finiteValue(tree ?? fail('unreadable')));
  } catch (error) {
    if (error instanceof NoResult) refuse(say(language, error.message, { most: MAX_FACTORIAL }));
    throw error;
  }
}
