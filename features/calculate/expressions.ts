// Each rule of a calculation has for its value an expression in symbols, which `evaluate` reads.

const MAX_DENOMINATOR = 100;

function fraction(value: number): string | undefined {
  for (let below = 2; below <= MAX_DENOMINATOR; below++) {
    const above = Math.round(value * below);
    if (Number((above / below).toPrecision(15)) === value) return `(${above}/${below})`;
  }
  return undefined;
}

/** A third is kept as (1/3), and not as the nearest double. */
function figure(value: number | string): string {
  if (typeof value === 'string') return value;
  const exact = /\.\d{12}/.test(String(value)) ? fraction(value) : undefined;
  return exact ?? value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 });
}

type Figure = number | string;

function atom(captures: { figure?: Figure; inner?: string; negated?: true; name?: string }): string {
  const { inner, negated, name = '' } = captures;
  const text = inner ? unwrapped(inner) : figure(captures.figure as Figure);
  return inner || negated || name ? `${name}(${negated ? '-' : ''}${text})` : text;
}

interface Operand {
  atom: Figure;
  negated?: true;
  exponent?: number;
  factorial?: true;
  percentOf?: string;
  partOf?: string;
}

function operand({ negated, exponent, factorial, percentOf, partOf, ...captures }: Operand): string {
  const base = figure(captures.atom);
  if (percentOf) return `(${base} / 100 * ${percentOf})`;
  if (partOf) return `(${base} * ${partOf})`;
  return (negated ? '-' : '') + (factorial ? `factorial(${base})` : exponent ? `${base} ^ ${exponent}` : base);
}

function chain({ parts = [], name, last }: { parts?: string[]; name?: string; last?: string }): string | undefined {
  // "5 + 10% - 2" is no remainder.
  if (parts.some((part, index) => part === '%' && parts[index + 1]?.startsWith('-'))) return undefined;
  return [...parts, ...(name ? [`${name}(${last})`] : [])].join(' ');
}

interface Phrase {
  form: string;
  a: Figure;
  b: Figure;
  all: Figure[];
}

const FORMS: Record<string, (phrase: Phrase) => string> = {
  sum: ({ all }) => all.join(' + '),
  average: ({ all }) => `(${all.join(' + ')}) / ${all.length}`,
  difference: ({ a, b }) => `${a} - ${b}`,
  product: ({ all }) => all.join(' * '),
  quotient: ({ a, b }) => `${a} / ${b}`,
  square: ({ a }) => (String(a).startsWith('-') ? `(${a}) ^ 2` : `${a} ^ 2`),
  share: ({ a, b }) => `${a} / ${b} * 100`,
  percent_of: ({ a, b }) => `${a} / 100 * ${b}`,
  percent_off: ({ a, b }) => `${b} * (1 - ${a} / 100)`,
  percent_more: ({ a, b }) => `${a} * (1 + ${b} / 100)`,
  percent_less: ({ a, b }) => `${a} * (1 - ${b} / 100)`,
};

const phrase = (captures: Phrase): string | undefined => FORMS[captures.form]?.(captures);

/** Without brackets that hold all of it. */
function unwrapped(expression: string): string {
  let depth = 0;
  const closed = [...expression].findIndex((sign) => {
    depth += Number(sign === '(') - Number(sign === ')');
    return depth === 0;
  });
  return closed > 0 && closed === expression.length - 1 ? unwrapped(expression.slice(1, -1)) : expression;
}

export const EXPRESSION_BUILDERS = {
  amount: (captures: { figure: Figure; negated?: true }) => (captures.negated ? '-' : '') + figure(captures.figure),
  named_fraction: ({ value }: { value: number }) => fraction(value) ?? value,
  atom,
  operand,
  chain,
  phrase,
  percent_change: phrase,
  calculation: ({ value }: { value: string }) => unwrapped(value),
};
