const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const show = (value: unknown): string =>
  (value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? String(value))).slice(0, 500);

/** With `partly`, an object may have fields that are not expected. */
function equal(actual: unknown, expected: unknown, partly = false): boolean {
  if (!isObject(actual) || !isObject(expected)) return Object.is(actual, expected);
  if (Array.isArray(actual) !== Array.isArray(expected)) return false;
  if (Array.isArray(actual) && actual.length !== expected.length) return false;
  const keys = Object.keys(partly ? expected : { ...actual, ...expected });
  return keys.every((key) => equal(actual[key], expected[key], partly));
}

const matches = (text: string, pattern: string | RegExp): boolean =>
  typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text);

function matchers(actual: unknown, wanted: boolean) {
  function check(holds: boolean, claim: string, subject = show(actual)): void {
    if (holds !== wanted) throw new Error(`Expected ${subject} ${wanted ? '' : 'not '}to ${claim}.`);
  }
  return {
    toBe: (expected: unknown) => check(Object.is(actual, expected), `be ${show(expected)}`),
    toEqual: (expected: unknown) => check(equal(actual, expected), `equal ${show(expected)}`),
    toMatchObject: (expected: object) => check(equal(actual, expected, true), `match ${show(expected)}`),
    toMatch: (pattern: string | RegExp) => check(matches(String(actual), pattern), `match ${show(pattern)}`),
    toContain: (item: unknown) =>
      check(
        Array.isArray(actual) ? actual.some((one) => equal(one, item)) : String(actual).includes(String(item)),
        `contain ${show(item)}`,
      ),
    toHaveLength: (length: number) => check(Object(actual).length === length, `have length ${length}`),
    toBeTruthy: () => check(Boolean(actual), 'be truthy'),
    toBeUndefined: () => check(actual === undefined, 'be undefined'),
    toBeGreaterThan: (least: number) => check(Number(actual) > least, `be greater than ${least}`),
    toThrow(pattern: string | RegExp = '') {
      if (typeof actual !== 'function') throw new Error('toThrow needs a function: expect(() => call(…)).toThrow().');
      try {
        actual();
      } catch (error) {
        const message = String(Object(error).message);
        return check(matches(message, pattern), `match ${show(pattern)}`, `the error ${show(message)}`);
      }
      check(false, 'throw', 'the function');
    },
  };
}

export const expect = (actual: unknown) => ({ ...matchers(actual, true), not: matchers(actual, false) });
