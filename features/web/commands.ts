import { type CommandParser, call } from '#agent/index';
import { WEEKDAYS } from '#language/dates/calendar';
import { ASKING, forms, plainRequest } from '#language/request';
import { WEATHER } from './weather.ts';

const DAY = `(?<day>today|tonight|(?:tomorrow|${WEEKDAYS.join('|')})(?: (?:morning|afternoon|evening|night))?|the day after tomorrow|this (?:morning|afternoon|evening|week|weekend)|the weekend|next week)`;
const WHEN = `(?: (?:for |on |at |over )?${DAY}| (?:right now|now|at the moment))?`;
const WHERE = `(?: (?:in|for) (?!${WEEKDAYS.join('|')}|today|tonight|tomorrow|this |next |the (?:day|weekend))(?<place>.+?)| here| outside| out)?`;
const REPORT = '(?:weather(?: forecast| report)?|forecast)';
const QUESTIONS = [
  `${ASKING}(?:(?:what|how) is |what will )?(?:the )?(?:current )?${REPORT}(?: (?:is|will be|going to be|be))?(?: like| looking like| looking)?`,
  `${ASKING}what the ${REPORT} (?:is going to be|is|will be)(?: like)?`,
  '(?:will it|is it (?:going to|gonna)) (?:rain|snow)',
  'is it (?:raining|snowing)',
  'how (?:hot|cold|warm) (?:is it|will it be)(?= (?:outside|out|in|to|on|this))',
  '(?:do|will) i need an umbrella',
  'what is the temperature(?= (?:outside|in|to))',
].join('|');

const asks = forms(
  /weather|forecast|rain|snow|umbrella|temperature|how (?:hot|cold|warm)/,
  `(?:${QUESTIONS})${WHERE}${WHEN}`,
  `(?:${QUESTIONS})${WHEN}${WHERE}`,
  `${ASKING}(?:what is )?(?<day>today|tomorrow)'?s ${REPORT}${WHERE}`,
);
const followsUp = forms(
  /^(?:and|what about|how about) /,
  `(?:and what about|what about|how about|and)(?: (?:on |for )?${DAY}| (?:in )?(?<place>.+))`,
);

export const weatherCommand: CommandParser = async (request, { previous }) => {
  const text = plainRequest(request);
  const last = previous?.calls.at(-1);
  const more = last?.tool === WEATHER ? followsUp(text) : undefined;
  const slots = asks(text) ?? more;
  if (!slots) return undefined;
  // "In the oven" and "in general" are not places, and only a model can tell.
  if (slots.place && !(await import('#language/places')).findPlace(slots.place)) return undefined;
  const kept = more ? last?.arguments : undefined;
  return call(WEATHER, { place: slots.place ?? kept?.place, day: slots.day ?? kept?.day });
};
