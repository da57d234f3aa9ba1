import type { Span } from './input.ts';
import type { Captures } from './types.ts';

/** What a template has captured so far, newest first. Alternatives share their common start. */
export type Trail = { before: Trail; name?: string; value?: unknown; free?: Span[] } | undefined;

/** The captures of a trail, and its free text. Undefined if one name was given two values. */
export function collect(trail: Trail): { captures: Captures; free: Span[] } | undefined {
  const captures: Captures = {};
  const free: Span[] = [];
  for (let step = trail; step; step = step.before) {
    const { name, value } = step;
    if (step.free) free.push(...step.free);
    if (name === undefined) continue;
    if (name.endsWith('+')) captures[name] = [...(value as unknown[]), ...((captures[name] as unknown[]) ?? [])];
    else if (Object.hasOwn(captures, name) && JSON.stringify(captures[name]) !== JSON.stringify(value))
      return undefined;
    else captures[name] = value;
  }
  return { captures, free };
}

/** The captures as code gets them, in which the list `items+` is `items`. */
export const named = (captures: Captures): Captures =>
  Object.fromEntries(Object.entries(captures).map(([name, value]) => [name.replace('+', ''), value]));

/** A sum of products, in which a name that was not captured is zero. It is rounded so that 0.1 + 0.2 is 0.3. */
export function evaluate(terms: string[][], captures: Captures): number {
  const numberOf = (operand: string): number =>
    Number(operand[0] === '$' ? (captures[operand.slice(1)] ?? 0) : operand);
  const multiply = (product: number, factor: string): number =>
    factor[0] === '/' ? product / numberOf(factor.slice(1)) : product * numberOf(factor);
  const sum = terms.reduce((total, factors) => total + factors.reduce(multiply, 1), 0);
  return Number.isSafeInteger(sum) ? sum : Number(sum.toPrecision(15));
}
