import { whole } from '#language/request';

const NUMBER = '(?:\\d+(?:\\.\\d+)?|\\.\\d+|pi)';
const N = `(-?${NUMBER})`;

/** Forms that are read only as the whole calculation, because within a longer one their reach is unclear. */
const PHRASES = Object.entries({
  [`${N}% of ${N}`]: '$1 / 100 * $2',
  [`${N}% off(?: of)? ${N}`]: '$2 * (1 - $1 / 100)',
  [`(?:an? )?${N}% tip (?:on|for) ${N}`]: '$1 / 100 * $2',
  [`${N} (?:plus|\\+) ${N}%`]: '$1 * (1 + $2 / 100)',
  [`${N} (?:minus|-) ${N}%`]: '$1 * (1 - $2 / 100)',
  [`${N} ?/ ?${N} of ${N}`]: '$1 / $2 * $3',
  [`(?:an? |1 )?half of ${N}`]: '$1 / 2',
  [`(?:an?|1) third of ${N}`]: '$1 / 3',
  [`(?:an?|1) quarter of ${N}`]: '$1 / 4',
  [`(?:double|twice) ${N}`]: '$1 * 2',
  [`(?:the )?square root of ${N}`]: 'sqrt($1)',
  [`(?:the )?cubed? root of ${N}`]: 'cbrt($1)',
  [`(?:the )?square of ${N}`]: '($1)^2',
  [`(?:the )?factorial of ${N}`]: 'factorial($1)',
  [`(?:add(?: up)?|(?:the )?sum of) ${N} (?:and|to|plus) ${N}`]: '$1 + $2',
  [`(?:subtract|take) ${N} (?:away )?from ${N}`]: '$2 - $1',
  [`(?:multiply|(?:the )?product of) ${N} (?:by|and|with|times) ${N}`]: '$1 * $2',
  [`divide ${N} by ${N}`]: '$1 / $2',
  [`(?:split|divide|share) ${N} (?:(?:between|among|into) (?=.*\\d)|(?=.* ways$))${N}(?: ways| people)?`]: '$1 / $2',
  [`${N} (?:split|divided|shared) (?:between|among) ${N}(?: people)?`]: '$1 / $2',
  [`${N} (?:split|divided|shared) ${N} ways`]: '$1 / $2',
}).map(([phrase, symbols]) => [whole(phrase), symbols] as const);

const WORDS: [RegExp, string][] = [
  [/\bplus\b/g, '+'],
  [/\b(?:minus|take away)\b|−/g, '-'],
  [/\b(?:times|multiplied by)\b|×|(?<=[\d)] ?)x(?= ?[\d(])/g, '*'],
  [/\b(?:divided by|over)\b|÷/g, '/'],
  [/\b(?:raised )?to the power(?: of)?\b|\*\*/g, '^'],
  [/\b(?:raised )?to the (\d+)(?:st|nd|rd|th)(?: power)?/g, '^ $1'],
  [/ squared\b|²/g, '^2'],
  [/ cubed\b|³/g, '^3'],
  [/(?<![\d.])(\d+)(?: factorial|!)/g, 'factorial($1)'],
  [/% of\b/g, ' / 100 *'],
  [/(?<![\d.])([\d.]+)%(?! ?[\d(])/g, '($1 / 100)'],
  [/\bmod(?:ulo)?\b/g, '%'],
  [new RegExp(`√ ?(${NUMBER})`, 'g'), 'sqrt($1)'],
];

/** Rewrites `plainWords` such as "15 percent of 80" or "3 times 4" in symbols. Words it does not know are left in. */
export function inSymbols(words: string): string {
  const text = words.replace(/ ?(?:percent|per cent)\b/g, '%').replace(/\$(?=\d)|(?<=\d) (?:dollars?|bucks)\b/g, '');
  const signed = text.replace(/\bnegative (?=[\d.])/g, '-');
  const phrase = PHRASES.find(([pattern]) => pattern.test(signed));
  if (phrase) return signed.replace(...phrase);
  const bracketed = text.replace(/\bnegative ([\d.]+)/g, '(-$1)');
  return WORDS.reduce((result, [word, symbol]) => result.replace(word, symbol), bracketed);
}

const OPERAND = `(?:- ?)?(?:\\((?:- ?)?)*(?:${NUMBER}|(?:sqrt|cbrt|factorial)\\(-?${NUMBER}\\))\\)*`;
const CALCULATION = whole(`${OPERAND}(?: ?[-+*/^%] ?${OPERAND})*`);

/** Whether text is arithmetic in symbols with something to work out. */
export function isCalculation(symbols: string): boolean {
  const isBalanced = symbols.split('(').length === symbols.split(')').length;
  return CALCULATION.test(symbols) && isBalanced && /[\di)] ?[-+*/^%]|[a-z]\(/.test(symbols);
}
