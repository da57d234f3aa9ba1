import { ask, offer, type ToolCall } from '#agent/index';
import { DEFAULT_LANGUAGE, languagesFrom } from '#language/files';
import { formatDuration, formatList } from '#language/formats';
import { fold } from '#language/matcher/index';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { grammar, kindOf, labelOf, say } from './language.ts';
import type { Timer } from './store.ts';

export const ALL = 'all';

/** What the rule `description` captures. */
interface Description {
  seconds?: number;
  /** In the order that they were set, from 1, or -1 for the last. */
  place?: number;
  all?: true;
  state?: Timer['state'];
}

function described(name: string): Description | undefined {
  const found = languagesFrom().flatMap((language) => grammar.readAll<Description>('description', name, language));
  // "The thirty-second timer" is a short one.
  return found.find(({ seconds }) => seconds) ?? found[0];
}

export const meansAll = (name: string): boolean => described(name)?.all === true;

/** "The Pasta timer" is "Pasta", and "timer" is no name. */
export function timerName(text: string | null | undefined, language: string): string | undefined {
  let name = oneLine(text ?? '');
  for (const one of name ? new Set([language, DEFAULT_LANGUAGE]) : []) {
    for (const rule of ['the', 'timer', 'timers']) {
      const found = grammar.find(rule, name, one);
      const [first, last] = [found.find(({ start }) => start === 0), found.find(({ end }) => end === name.length)];
      const word = rule === 'the' ? first?.end !== name.length && first : (last ?? first);
      if (word) name = (name.slice(0, word.start) + name.slice(word.end)).replace(/^[\s'’-]+|[\s-]+$/g, '');
    }
  }
  return name || undefined;
}

/** Its words, each without the ending of a plural. */
const key = (name: string): string => (fold(name) || name).replace(/s\b/g, '');

export const namedExactly = (timers: Timer[], name: string): Timer | undefined =>
  timers.find((timer) => timer.name !== null && key(timer.name) === key(name));

/** The timers that a whole name, a length ("five-minute"), a place ("second"), a state or "all" means. */
function surelyMeant(timers: Timer[], name: string): Timer[] {
  const { seconds, place, all, state } = described(name) ?? {};
  if (all) return timers;
  const exact = namedExactly(timers, name);
  if (exact) return [exact];
  if (place) return place < 0 ? timers.slice(-1) : timers.slice(place - 1, place);
  return timers.filter((timer) => timer.seconds === seconds || timer.state === state);
}

/** Those, or else the timers that have the words as a part of their name: "sweet potato" for "potato". */
export function matchTimers(timers: Timer[], name: string): Timer[] {
  const sure = surelyMeant(timers, name);
  return sure.length > 0 ? sure : timers.filter((one) => one.name && ` ${key(one.name)} `.includes(` ${key(name)} `));
}

/** Words that mean this timer and no other. */
export function referenceTo(timer: Timer, timers: Timer[]): string {
  const place = timers.indexOf(timer) + 1;
  return timer.name ?? `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

/** What is being timed may be named only later. That name can mean nothing but the only timer, if it has none. */
export const nameAmong = (timers: Timer[], name: string | undefined): string | undefined =>
  name && timers.length === 1 && !timers[0]?.name && !described(name) && !/\d/.test(name) ? undefined : name;

export const listed = (timers: Timer[], language: string): string =>
  formatList(
    language,
    timers.map((timer) => say(language, 'the', { label: labelOf(timer, language) })),
  );

interface Choice {
  name?: string;
  prefer: Timer['state'];
  /** The call to make again once the user has said which timer. */
  call: ToolCall;
  language: string;
}

/** The timers to change: the one named, all of them, or with no name the only one, or the only one in `prefer`. */
export function chooseTimers(timers: Timer[], { name, prefer, call, language }: Choice): Timer[] {
  const option = (timer: Timer, label: string) => ({
    label,
    arguments: { ...call.arguments, name: referenceTo(timer, timers) },
  });

  /** Offers every timer, so that "the second one" means the same in the answer as at any other time. */
  function askWhich(): never {
    const options = timers.map((timer) => {
      const kind = kindOf(timer, language);
      const hasTwin = timers.some((other) => other !== timer && other.label === timer.label);
      const left = formatDuration(language, timer.remainingSeconds) || say(language, 'no_time');
      return option(timer, hasTwin ? say(language, 'twin', { kind, left }) : kind);
    });
    const labels = options.map(({ label }) => label);
    const pending = offer(call.tool, options, { all: { ...call.arguments, name: ALL } });
    ask(say(language, 'which', { options: formatList(language, labels, 'or') }), {
      ...pending,
      ...call,
      expects: 'timer_which',
    });
  }

  if (timers.length === 0) refuse(say(language, 'none'));
  const matches = name ? matchTimers(timers, name) : timers;
  const [first, second] = matches;
  if (!first) refuse(say(language, 'no_such', { name, timers: listed(timers, language) }));
  if (name && surelyMeant(timers, name).length === 0) {
    if (second) askWhich();
    const label = labelOf(first, language);
    ask(say(language, 'near', { name, label }), offer(call.tool, [option(first, kindOf(first, language))]));
  }
  if (!second || (name && meansAll(name))) return matches;
  const preferred = matches.filter((timer) => timer.state === prefer);
  return preferred.length === 1 ? preferred : askWhich();
}
