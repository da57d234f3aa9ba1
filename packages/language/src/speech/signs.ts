import { type Around, anyOf, END, endsWithCue, NEVER, pattern, type Rule, START } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

const TICKS = '✅✔✓☑🗸';
const CROSSES = '❌❎✖✗✘☒🚫';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Ticks, crosses, and symbols that are named as keys. */
export function markRules({ words, cues, keys }: Vocabulary): Rule[] {
  const pressing = endsWithCue(cues.keys, 4);
  const justPressing = endsWithCue(cues.keys, 0);
  const keyNext = RegExp(`^[ -](?:${cues.keys ?? NEVER})${END}`, 'iu');
  return [
    [
      pattern`[${TICKS}${CROSSES}]`,
      function (mark) {
        const isTick = TICKS.includes(mark);
        const word = (isTick ? words.yes : words.no) ?? '';
        const isOrnament = isTick && /[.!] *$/.test(this.before) && !/[\p{L}\p{N}]/u.test(this.after);
        const isRepeated = this.after.toLowerCase().match(/\p{L}+/u)?.[0] === word && /^ ?\p{L}/u.test(this.after);
        return isOrnament || isRepeated ? ' ' : ` , ${word} , `;
      },
    ],
    [pattern`["“„«'‘(] ?(${anyOf(keys)}) ?["”“»'’)]`, (key) => ` ${keys[key]} `],
    [/(?<=\b[A-G])#/g, () => words.sharp],
    [
      pattern`(?<!\S)(?:${anyOf(keys)})(?=[.,;:!?]?(?:\s|$)|-\p{L})`,
      function (key) {
        // A dash or a question mark after a few words is punctuation, and a star between numbers multiplies.
        const isNamed = /[#*]/.test(key)
          ? key === '#' || pressing.test(this.before) || (/\d $/.test(this.before) && !/^ ?[-\d(]/.test(this.after))
          : justPressing.test(this.before) && !/[?!]/.test(key);
        return isNamed || keyNext.test(this.after) ? ` ${keys[key]} `.trimEnd() : undefined;
      },
    ],
  ];
}

/** Signs and operators. A dash may be either, or a range, or a pause. */
export function signRules({ words, cues, symbols, currencies }: Vocabulary): Rule[] {
  const money = `(?:${anyOf(currencies)})`;
  const amount = String.raw`${money}?\.?\d`;
  const said = (symbol: string): string => ` ${symbols[symbol] ?? symbol} `;
  const result = RegExp(`^ (?:${cues.results ?? NEVER})${END}`, 'iu');
  const isInSum = ({ before, after }: Around): boolean =>
    /^[-\d\s.,()+×÷*/^−–]*[=≈]|^\)? ?[+×÷*^]/.test(after) || /[+×÷*^=] ?\(?$/.test(before);
  const size = (number: string): number => Number.parseFloat(number.replace(/[.,](?=\d{3})/g, '').replace(',', '.'));

  function dash(this: Around, from: string, mark: string, to: string): string | undefined {
    const around = { before: this.before, after: this.after.slice(to.length) };
    const isSpaced = mark.length > 1;
    if (mark.includes('−') || isInSum(around)) return `${from} ${words.minus} `;
    if (!isSpaced && (/\d-$/.test(this.before) || /^-\d/.test(around.after))) return undefined;
    const isYears = /^\d{4} \d{4}$/.test(`${from} ${to}`);
    const isCounted = /^ ?[\p{L}%°€]/u.test(around.after) && !result.test(around.after);
    const isRange =
      !isSpaced || to.includes(':') || (size(from) < size(to) && (isYears || isCounted || mark.includes('–')));
    return `${from} ${isRange ? words.to : words.minus} `;
  }

  return [
    [pattern`(?<![\d:.,])(\d(?:[\d:.,]{0,30}\d)?)(-| ?− ?|–| [\-–] )(?=(${money}?\d(?:[\d:.,]{0,30}\d)?))`, dash],
    [pattern`(?<=\d ?(?:[ap]m|[AP]M|°[CF]?)) ?[\-–] ?(?=[\-−]?\d)(?<!\S [\-–])`, () => ` ${words.to} `],
    [
      pattern`(?<=[\d)%²³]|${START}[b-z]|= a) [\-–−] (?=[\-–−(√]|${amount}|[b-z]${END}(?!['’]))`,
      () => ` ${words.minus} `,
    ],
    [pattern`(${money})[\-–−](?=\d)`, (symbol) => ` ${words.minus} ${symbol}`],
    [pattern`(?<![\p{L}\p{N})\-])[\-–‑‒](?=${amount})|−`, () => ` ${words.minus} `],
    [/(?<=[\d)%]) ?[*·] ?(?=[\d(])|(?<=[\d)%]) [*x] (?=\S)|(?<=\b[1-9]\d*)x(?=\d+\b)/g, () => said('×')],
    [/(?<=[\d)]) \/ (?=[\d(])|(?<=\))\/|\/(?=\()/g, () => said('÷')],
    [pattern`(?<=${money}\d[\d.,]{0,20}|\d ?${money})\/(?=\p{L})`, () => ` ${words.per} `],
    [
      pattern`(?<=[\d)]|${START}[a-ln-z])(⁻?)([${SUPERSCRIPTS}]+)`,
      (minus, raised) => {
        const power = `${minus && `${words.minus} `}${raised.normalize('NFKC')}`;
        return ` ${{ 2: words.squared, 3: words.cubed }[power] ?? said('^') + power} `;
      },
    ],
    [/[<>!]=/g, (pair) => said({ '<=': '≤', '>=': '≥' }[pair] ?? '≠')],
    [/[-=]>/g, () => said('→')],
    [pattern`~(?=${amount})`, () => said('≈')],
    [/#(?=\d)/g, () => `${words.number} `],
    [
      pattern`(?:={2,}|${anyOf(symbols)})`,
      function (symbol) {
        const isBracket = /[<>]/.test(symbol) && !/^ ?\p{Sc}?\d/u.test(this.after) && !/\d ?$/.test(this.before);
        return isBracket || symbol.length > 2 ? ' ' : said(symbol.charAt(0));
      },
    ],
  ];
}
