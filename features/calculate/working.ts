import { say } from './grammar.ts';
import { localDigits } from './say-number.ts';

const OPERATORS: Record<string, string> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'divided_by',
  '^': 'power',
  '**': 'power',
  '%': 'modulo',
};
const NUMBER = String.raw`\d*\.?\d+(?:e[-+]?\d+)?`;
const PIECE = new RegExp(
  [
    String.raw`(?:^|(?<=\())(?<a>${NUMBER}) / 100 \* (?<b>${NUMBER})(?=\)|$)`,
    String.raw`^(?<base>${NUMBER}) \* \(1 (?<change>[-+]) (?<rate>${NUMBER}) / 100\)$`,
    String.raw`(?<![a-z])\((?<fraction>\d+/\d+)\)`,
    String.raw`(?<name>sqrt|cbrt|factorial)(?:\((?<argument>${NUMBER})\)(?=\)|$))?`,
    `(?<number>${NUMBER})`,
    String.raw`\*\*|[-+*/^%]`,
  ].join('|'),
  'g',
);

/** An expression in a language's words and numbers, so that the user hears what was worked out. */
export function working(expression: string, language: string): string {
  const local = (number = ''): string => (number.includes('e') ? number : number && localDigits(number, language));
  return expression
    .replace(PIECE, (piece: string, ...rest: unknown[]) => {
      const { a, b, base, change, rate, fraction, name, argument, number } = rest.at(-1) as Partial<
        Record<string, string>
      >;
      if (a) return say(language, 'percent_of', { a: local(a), b: local(b) });
      if (base)
        return say(language, change === '+' ? 'percent_more' : 'percent_less', { a: local(base), b: local(rate) });
      if (name) return `${say(language, name)} ${local(argument)}`;
      return fraction ?? (number ? local(number) : ` ${say(language, OPERATORS[piece] as string)} `);
    })
    .replace(/ +/g, ' ')
    .replace(/(?<=^|\() | (?=\)|$)/g, '');
}
