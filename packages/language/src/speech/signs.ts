import { type Around, anyOf, END, endsWithCue, NEVER, pattern, type Rule, START } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

const TICKS = '✅✔✓☑🗸';
const CROSSES = '❌❎✖✗✘☒🚫';
const MODIFIERS = 'Ctrl|CTRL|ctrl|Control|Cmd|CMD|cmd|Command|Alt|ALT|AltGr|Option|Shift|SHIFT|Win|Super|Meta|Fn|[⌘⌥⇧]';
const BOXES = '☐⬜🔲';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** The bars of a table arrive as commas that stand alone. */
const isCell = ({ before, after }: Around): boolean => /(?:^| ), *$/.test(before) && /^ +[,.]|^ *$/.test(after);

/** Ticks, crosses, and symbols that are named as keys. */
export function markRules({ words, cues, keys }: Vocabulary): Rule[] {
  const pressing = endsWithCue(cues.keys, 4);
  const justPressing = endsWithCue(cues.keys, 0);
  const keyNext = RegExp(`^[ -](?:${cues.keys ?? NEVER})${END}`, 'iu');
  const stillPressing = endsWithCue(cues.keys, 12);
  const leading = endsWithCue(cues.key_leads, 0);
  const purposeNext = RegExp(`^,? (?:${cues.key_purposes ?? NEVER})${END}`, 'u');
  /** As in "press ? for help", and in "press / to search, or ? for help". */
  const hasPurpose = ({ before, after }: Around): boolean =>
    purposeNext.test(after) &&
    (justPressing.test(before) ||
      (leading.test(before) && stillPressing.test(before.replace(/ [?!](?= \p{Ll})/gu, ''))));
  return [
    [
      pattern`[${BOXES}]`,
      function () {
        return ` , ${isCell(this) ? words.no : words.unticked} , `;
      },
    ],
    [
      /×/g,
      function () {
        // At the head of a row, or among other operators, it is the operator itself.
        const isOperator = /(?:^|[.!?]) *, *$/.test(this.before) || /, +[+÷] +,/.test(`${this.before}×${this.after}`);
        return isCell(this) && !isOperator ? words.no : undefined;
      },
    ],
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
    [
      pattern`(?<=${START}(?:${MODIFIERS}|${cues.modifiers ?? NEVER})(?:\+| \+ ))(?:${anyOf(keys)})(?=[.,;:!?)]*(?:\s|$))`,
      (key) => ` ${keys[key]}`,
    ],
    [/(?<=\b[A-G])#/g, () => words.sharp],
    [
      pattern`(?<!\S)(?:${anyOf(keys)})(?=[.,;:!?]?(?:\s|$)|-\p{L})`,
      function (key) {
        // A dash or a question mark after a few words is punctuation, and a star between numbers multiplies.
        const isNamed = /[#*]/.test(key)
          ? key === '#' || pressing.test(this.before) || (/\d $/.test(this.before) && !/^ ?[-\d(]/.test(this.after))
          : justPressing.test(this.before) && !/[?!]/.test(key);
        return isNamed || hasPurpose(this) || keyNext.test(this.after) ? ` ${keys[key]} `.trimEnd() : undefined;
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
  const factorialResult = RegExp(String.raw`^ (?:${cues.results ?? NEVER}) \d`, 'u');
  const quotient = RegExp(String.raw`^ ?(?:[=≈]|${cues.results ?? NEVER}) ?(\d+(?:[.,]\d+)?)`, 'u');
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

  /** A colon between numbers may also mark a time, a score or, where a space goes before it, a label. */
  function colon(this: Around, from: string, mark: string, to: string): string | undefined {
    const after = this.after.slice(to.length);
    const outcome = quotient.exec(after)?.[1] ?? '';
    const lastPlace = 10 ** -(outcome.split(/[.,]/)[1]?.length ?? 3);
    const holds = Math.abs(size(from) / size(to) - size(outcome)) < lastPlace;
    const isInEquation = mark.length > 1 && !words.spaced_colon && /^[-\d\s.,:()+×÷*/^−–]*[=≈]/.test(after);
    return holds || isInEquation ? from + said('÷') : undefined;
  }

  return [
    [
      pattern`(?<=${START}(?:UTC|GMT))([+\-–−‑])(1[0-4]|0?\d)(?::?(00|30|45))?(?![:\d]| ?(?:[ap]m|[AP]M|UTC|GMT)\b)`,
      (sign, hours, minutes = '00') =>
        `${sign === '+' ? said('+') : ` ${words.minus} `}${Number(hours)}${minutes === '00' ? '' : ` ${minutes}`}`,
    ],
    [
      pattern`(?<![\p{L}\p{N}\-]|\d[.,:])(AB|Rh|[ABCDO0])[\-–](?=[.,;:!?)\/]|\s|$)`,
      function (grade) {
        // Neither "A- and B-list" nor the label in "A- First choice" has a sign.
        const isShared = /^(?:[,/] ?\w{1,2}-)*[,/]? ?(?:\p{Ll}{1,5} )?[\p{L}\d]+-\p{L}/u.test(this.after);
        const isLabel = /^[A-D]$/.test(grade) && /(?:^|[.:!?]) *$/.test(this.before) && /^ \p{Lu}/u.test(this.after);
        return isShared || isLabel || /^ \d/.test(this.after) ? undefined : `${grade} ${words.minus}`;
      },
    ],
    [
      pattern`(?<=[\d)]|${START}[knx])!(?![=!])`,
      function () {
        // At the end of a sum, as in "2 + 2 = 4!", it exclaims.
        const isOperand = /^ ?[=≈×÷*/·+] ?(?:[\d(]|[knx]\b)/.test(this.after) || factorialResult.test(this.after);
        const isLastOperand = /! ?[×÷*/·+] ?(?:\w+|\([^()]*\))$/.test(this.before);
        return isOperand || isLastOperand ? ` ${words.factorial} ` : undefined;
      },
    ],
    [pattern`(?<![\d:.,])(\d(?:[\d.,]{0,30}\d)?)( : |:)(?=(\d(?:[\d.,]{0,30}\d)?))`, colon],
    [pattern`(?<![\d:.,])(\d(?:[\d:.,]{0,30}\d)?)(-| ?− ?|–| [\-–] )(?=(${money}?\d(?:[\d:.,]{0,30}\d)?))`, dash],
    [pattern`(?<=\d ?(?:[ap]m|[AP]M|°[CF]?)) ?[\-–] ?(?=[\-−]?\d)(?<!\S [\-–])`, () => ` ${words.to} `],
    [
      pattern`(?<=[\d)%²³]|${START}[b-z]|= a) [\-–−] (?=[\-–−(√]|${amount}|[b-z]${END}(?!['’]))`,
      () => ` ${words.minus} `,
    ],
    [pattern`(${money})[\-–−](?=\d)`, (symbol) => ` ${words.minus} ${symbol}`],
    [pattern`(?<![\p{L}\p{N})\-])[\-–‑‒](?=${amount})|−`, () => ` ${words.minus} `],
    [/(?<=[\d)%]) ?[*·] ?(?=[\d(])|(?<=[\d)%]) [*x] (?=\S)|(?<=\b[1-9]\d*)x(?=\d+\b)/g, () => said('×')],
    [
      pattern`(?<=${START}${words.factorial} +)[*·/] ?(?=[\d(]|[knx]\b)`,
      (sign) => said(sign.includes('/') ? '÷' : '×'),
    ],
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
