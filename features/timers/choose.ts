import { type Command, call, type PreviousExchange } from '#agent/index';
import { parseDuration, sayDuration } from '#language/duration';
import { didYouMean, LEFT_ALONE, takeOffered } from '#language/near-match';
import { ORDINALS } from '#language/numbers';
import { plainWords } from '#language/request';
import { listed, oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import type { Timer } from './store.ts';

export const WHICH_TIMER = 'Which timer';
export const NO_TIMERS = 'There are no timers.';

const PLACES = ORDINALS.slice(0, 10);
/** A timer's place in the order that they were set, as a part of a pattern. */
export const PLACE = `(?:${PLACES.join('|')}|\\d+(?:st|nd|rd|th)|last|latest|newest)`;

/** "The Pasta timer" is "Pasta", and "timer" is no name. */
export function timerName(text: string | null | undefined): string | undefined {
  return oneLine(text ?? '').replace(/^(?:the|my) |(?:^| )timers?$/gi, '') || undefined;
}

const key = (name: string): string => plainWords(name).replace(/s$/, '');

export function namedExactly(timers: Timer[], name: string): Timer | undefined {
  return timers.find((timer) => timer.name !== null && key(timer.name) === key(name));
}

export function meansAll(name: string): boolean {
  return /^(?:all|both|every)(?: of)?(?: them| the| my)?$/i.test(name);
}

/** The timers that a whole name, a length ("five-minute"), a place ("second"), a state or "all" means. */
function surelyMeant(timers: Timer[], name: string): Timer[] {
  if (meansAll(name)) return timers;
  const exact = namedExactly(timers, name);
  if (exact) return [exact];

  const words = plainWords(name);
  if (/^(?:last|latest|newest)$/.test(words)) return timers.slice(-1);
  const place = PLACES.indexOf(words) + 1 || Number(/^(\d+)(?:st|nd|rd|th)$/.exec(words)?.[1]);
  if (place) return timers.slice(place - 1, place);

  const seconds = parseDuration(words);
  if (seconds) return timers.filter((timer) => timer.seconds === seconds);
  return timers.filter((timer) => timer.state === words);
}

/** Those, or else the timers that have the words as a part of their name: "sweet potato" for "potato". */
export function matchTimers(timers: Timer[], name: string): Timer[] {
  const sure = surelyMeant(timers, name);
  const padded = (text: string): string => ` ${plainWords(text).split(' ').map(key).join(' ')} `;
  return sure.length > 0 ? sure : timers.filter((timer) => timer.name && padded(timer.name).includes(padded(name)));
}

const offered = ({ label }: Timer): string => `the ${label}`;

/** The call that asked about a near match, again with the name that the user has now taken. */
export function takeNearTimer(answer: string, timers: Timer[], previous: PreviousExchange): Command | undefined {
  const pending = previous.calls.findLast(({ tool }) => tool.startsWith('timer_'));
  const taken = pending && takeOffered(answer, { reply: previous.reply, names: timers.map(offered) });
  if (!taken) return undefined;
  const name = timers.find((timer) => taken.includes(offered(timer)))?.name;
  return name ? call(pending.tool, { ...pending.arguments, name }) : { tool: pending.tool, question: LEFT_ALONE };
}

/** Offers every timer, so that "the second one" means the same in the answer as at any other time. */
function askWhich(timers: Timer[]): never {
  const options = timers.map(({ label, remainingSeconds }) => {
    const option = label.replace(/ timer$/, '');
    const hasTwin = timers.filter((other) => other.label === label).length > 1;
    return hasTwin ? `${option} with ${sayDuration(remainingSeconds) || 'no time'} left` : option;
  });
  refuse(`${WHICH_TIMER}, ${listed(options, 'or')}?`);
}

/** What is being timed may be named only later. That name can mean nothing but the only timer, if it has none. */
export function nameAmong(timers: Timer[], given: string | null | undefined): string | undefined {
  const name = timerName(given);
  const isDescription =
    name &&
    timers.length === 1 &&
    !timers[0]?.name &&
    !/\d/.test(plainWords(name)) &&
    !new RegExp(`^(?:${PLACE}|paused|running|ringing)$`).test(name);
  return isDescription ? undefined : name;
}

/** The timers to change: the one named, all of them, or with no name the only one, or the only one in `prefer`. */
export function chooseTimers(timers: Timer[], { name, prefer }: { name?: string; prefer: Timer['state'] }): Timer[] {
  if (timers.length === 0) refuse(NO_TIMERS);
  const matches = name ? matchTimers(timers, name) : timers;
  if (matches.length === 0) refuse(noSuchTimer(timers, name));
  if (name && surelyMeant(timers, name).length === 0) {
    return matches.length > 1
      ? askWhich(timers)
      : refuse(`There's no ${name} timer. ${didYouMean(matches.map(offered))}`);
  }
  if (matches.length === 1 || (name && meansAll(name))) return matches;
  const preferred = matches.filter((timer) => timer.state === prefer);
  return preferred.length === 1 ? preferred : askWhich(timers);
}

export function noSuchTimer(timers: Timer[], name: string | undefined): string {
  return `There's no ${name} timer, only ${listed(timers.map(({ label }) => `the ${label}`))}.`;
}
