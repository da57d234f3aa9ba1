import { type CommandParser, call } from '#agent/index';
import { WEEKDAYS } from '#language/dates/calendar';
import { parseDay } from '#language/dates/day';
import { ASKING, forms, plainRequest } from '#language/request';

const NOW = '(?: (?:right now|now|currently|exactly|at the moment))?';
const IN_PLACE = '(?: (?:over )?(?:in|on|for) (?<place>.+?))?';
const IS_IT = '(?:is it|it is)';
const THE = '(?:what is |what )?(?:the )?(?:current |exact |local |present |full )?';

const time = forms(
  /\b(?:time|hour|late)\b/,
  `${ASKING}what (?:time|hour)(?: of day)? ${IS_IT}${NOW}${IN_PLACE}${NOW}`,
  `${ASKING}(?!what time$|time for )${THE}time(?: of day)?(?: is| it is)?${NOW}${IN_PLACE}${NOW}`,
  `(?:do you have|have you got|can i (?:have|get)|i need) the (?:current )?time${NOW}${IN_PLACE}`,
  `in (?<place>.+?) (?:what time is it|what is the time)${NOW}`,
  `how late is it${NOW}${IN_PLACE}`,
);

const DAY = '(?:day of the (?:week|month)|weekday|day and date|month and day|date|day)';
const today = forms(
  /day|date|month|year/,
  `${ASKING}(?:what|which) (?:${DAY}|month|year) (?:${IS_IT}|are we (?:on|in)|is today|today is)(?: today)?${NOW}${IN_PLACE}${NOW}`,
  `${ASKING}(?!(?:what )?day$|what date$)${THE}${DAY}(?: is)?(?: (?:for )?today)?${NOW}(?: in (?<place>.+))?`,
  `${ASKING}(?:what is |what )?today'?s? (?:full )?${DAY}(?: is)?`,
  `what is (?:it )?today`,
  `(?:do you have|can i (?:have|get)) (?:the|today's) date`,
  `today(?:'s date)? is what(?: ${DAY})?`,
  `is (?:it|today) (?:${WEEKDAYS.join('|')})(?: today)?`,
);
const WILL_BE = '(?:will it be|it will be|is it (?:going to|gonna) be|is it|it is|was it)';
const otherDay = forms(
  /day|date|^when is/,
  `${ASKING}(?:what|which|the) ${DAY} (?:${WILL_BE}|is|was|does|will) (?<date>.+?)(?: (?:fall on|be on|be|on))?`,
  `${ASKING}(?:what is |what was |what will be )?the ${DAY} (?:for |of )?(?<date>.+)`,
  `${ASKING}what the ${DAY} (?:is|will be) (?<date>.+)`,
  `${ASKING}what will the ${DAY} be (?<date>.+)`,
  `${ASKING}(?:what is |what was |what )?(?<date>tomorrow|yesterday)'?s ${DAY}(?: is| will be)?`,
  `(?<date>.+?) what (?:${DAY} will it be|will the ${DAY} be)`,
  '(?:when is) (?<date>.+)',
);
const countdown = forms(
  /days|how long/,
  `${ASKING}how (?:many (?:more )?days|long)(?: is it| are there| are| is)?(?: left)? (?:until|till|til|to|before) (?<date>.+)`,
  `${ASKING}how (?:many days|long)(?: has it been| is it| have passed)? (?<since>since) (?<date>.+)`,
  'days (?:until|till) (?<date>.+)',
);
const timeAndDate = forms(/time and date|date and time/, `${ASKING}${THE}(?:time and date|date and time)${NOW}`);
const elsewhere = forms(/./, '(?:and|what about|how about|and what about) (?:in )?(?<place>.+)');

const isDay = (words: string): boolean => parseDay(words, { today: new Date() }) !== undefined;

async function isPlace(words: string | undefined): Promise<boolean> {
  return words === undefined || (await import('#language/places')).findPlace(words) !== undefined;
}

export const timeCommand: CommandParser = async (request, { previous }) => {
  const text = plainRequest(request);
  if (timeAndDate(text)) return { calls: ['time_now', 'time_date'].map((tool) => ({ tool, arguments: {} })) };

  const { date: target, since } = countdown(text) ?? {};
  // "Since Monday" looks back, which only a date does by itself.
  if (target && isDay(target) && !(since && WEEKDAYS.includes(target))) {
    return call('time_days_until', { date: target, past: since ? true : undefined });
  }
  // "The day after tomorrow" alone is an answer, not a question.
  const date = text.startsWith('the day') ? undefined : otherDay(text)?.date;
  const tenseIsUnclear = /\bwas\b/.test(text) && !/yesterday|ago|last|\d{4}/.test(text);
  if (date && isDay(date) && !tenseIsUnclear) return call('time_date', { date });

  const clock = time(text) ?? (previous?.calls.at(-1)?.tool === 'time_now' ? elsewhere(text) : undefined);
  const slots = clock ?? today(text);
  return slots && (await isPlace(slots.place)) ? call(clock ? 'time_now' : 'time_date', slots) : undefined;
};
