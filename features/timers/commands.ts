import {
  type CommandContext,
  call,
  defineSentences,
  fallback,
  type Meaning,
  question,
  type ReadingContext,
  urgent,
} from '#agent/index';
import { formatDuration } from '#language/formats';
import { sayCommon } from '#language/replies';
import { matchTimers, namedExactly, referenceTo } from './choose.ts';
import { grammar } from './language.ts';
import { MAX_TIMER_SECONDS } from './length.ts';
import { listTimers, type Timer } from './store.ts';

const JUST_SET_SECONDS = 10;
const CORRECTABLE_SECONDS = 60;
const USUAL_SNOOZE_SECONDS = 600;

/** What the sentences capture. */
interface Said {
  seconds?: number;
  /** A length without its unit. */
  count?: number;
  name?: string;
  /** The length in "the timer for five minutes". */
  lasting?: number;
  /** In these the word "timer" was not said: "it", "the pasta", and no word for it at all. */
  pronoun?: true;
  unsaid?: true;
  vague?: true;
  or_start?: true;
  /** A verb asks for a timer to be set. */
  verb?: true;
  definite?: true;
}

const timersNow = ({ db, now }: CommandContext): Promise<Timer[]> => listTimers(db, now);
const isRinging = ({ state }: Timer): boolean => state === 'ringing';

/** The timer that the last request started, if it has run for no longer than this. */
function justSet(timers: Timer[], { previous }: CommandContext, within = Infinity): Timer | undefined {
  const [last, timer] = [previous?.calls.at(-1), timers.at(-1)];
  const isIt = timer && last?.tool === 'timer_start' && timer.seconds === last.arguments.seconds;
  return isIt && timer.seconds - timer.remainingSeconds <= within ? timer : undefined;
}

/** What "it" means just after a timer was set, asked about or changed. */
function justMentioned(timers: Timer[], context: CommandContext): { name?: string } | undefined {
  const last = context.previous?.calls.at(-1);
  if (!last || !/^timer_(?!cancel|dismiss)/.test(last.tool) || timers.length === 0) return undefined;
  const { name } = last.arguments;
  if (typeof name === 'string' && name) return { name };
  if (last.tool !== 'timer_start') return {};
  return justSet(timers, context) && { name: timers.length > 1 ? 'last' : undefined };
}

function start({ seconds, name }: Said, { language }: CommandContext): Meaning {
  if (seconds !== undefined) return call('timer_start', { seconds, name });
  return question(sayCommon(language, 'how_long'), {
    tool: 'timer_start',
    arguments: { name },
    expects: 'timer_length',
  });
}

/** A number with no unit is in minutes, after a timer of some minutes. */
function lengthAfter({ seconds, count }: Said, { previous }: CommandContext): number | undefined {
  const last = Number(previous?.calls.at(-1)?.arguments.seconds);
  return seconds ?? (count && last % 60 === 0 && last < 3600 ? count * 60 : undefined);
}

const replacing = (timer: Timer, timers: Timer[], { seconds = timer.seconds, name }: Said): Meaning => ({
  calls: [
    { tool: 'timer_cancel', arguments: { name: referenceTo(timer, timers) } },
    { tool: 'timer_start', arguments: { seconds, ...((name ?? timer.name) && { name: name ?? timer.name }) } },
  ],
});

/** A command on timers that exist. Without the word "timer" it may be about something else, unless the moment says otherwise. */
const acting =
  (tool: string) =>
  async (said: Said, context: CommandContext): Promise<Meaning> => {
    const { seconds, name, lasting, pronoun, unsaid, vague, or_start } = said;
    if (!(lasting || pronoun || unsaid || vague || or_start)) return call(tool, { seconds, name });
    const timers = await timersNow(context);
    const mentioned = justMentioned(timers, context);
    // "Pause the timer for ten minutes" may be a pause of that length, unless a timer goes by that length.
    if (lasting) {
      const isOne = timers.some((timer) => !timer.name && timer.seconds === lasting);
      return isOne ? call(tool, { seconds, name: formatDuration(context.language, lasting, 'written') }) : undefined;
    }
    if (unsaid && name) {
      const isATimer = mentioned ? matchTimers(timers, name).length > 0 : namedExactly(timers, name);
      return isATimer ? call(tool, { seconds, name }) : undefined;
    }
    if (!pronoun && !vague) return call(timers.length > 0 ? tool : 'timer_start', { seconds, name });
    if (timers.some(isRinging)) return urgent(call(tool, { seconds }));
    if (mentioned) return call(tool, { seconds, ...mentioned });
    const isAboutTimers = tool === 'timer_status' ? timers.length > 0 : timers.length === 1 && !context.previous;
    return vague && isAboutTimers ? fallback(call(tool, { seconds })) : undefined;
  };

export const timerSentences = defineSentences({
  grammar,
  commands: {
    /** With no verb, "the five-minute timer" asks for nothing, and after "cancel X and" it is more to cancel. */
    start(said: Said, context) {
      const { isJoined, calls } = context.previous ?? {};
      const mayGoOn = isJoined && calls?.at(-1)?.tool !== 'timer_start';
      return !said.verb && (said.definite || mayGoOn) ? undefined : start(said, context);
    },
    another(said: Said, context) {
      const seconds = context.previous?.calls.at(-1)?.tool.startsWith('timer_')
        ? lengthAfter(said, context)
        : undefined;
      return seconds === undefined ? undefined : start({ ...said, seconds }, context);
    },
    /** "Set a timer for five minutes" and, a breath later, "and thirty seconds". */
    async longer({ seconds = 0 }: Said, context) {
      const timers = context.previous ? await timersNow(context) : [];
      const unit = [60, 3600, 86_400].find((size) => seconds < size) ?? Infinity;
      const isRest = (justSet(timers, context, JUST_SET_SECONDS)?.seconds ?? 1) % unit === 0;
      return isRest ? call('timer_extend', { seconds, ...justMentioned(timers, context) }) : undefined;
    },
    /** The same for "for the pasta". */
    async naming({ name }: Said, context) {
      const timers = context.previous ? await timersNow(context) : [];
      const timer = justSet(timers, context, JUST_SET_SECONDS);
      return timer && !timer.name && name && !namedExactly(timers, name)
        ? replacing(timer, timers, { name })
        : undefined;
    },
    async correction(said: Said, context) {
      const timers = context.previous ? await timersNow(context) : [];
      const [timer, seconds] = [justSet(timers, context, CORRECTABLE_SECONDS), lengthAfter(said, context)];
      return timer && seconds && seconds <= MAX_TIMER_SECONDS ? replacing(timer, timers, { seconds }) : undefined;
    },
    status: acting('timer_status'),
    extend: acting('timer_extend'),
    shorten: acting('timer_shorten'),
    pause: acting('timer_pause'),
    resume: acting('timer_resume'),
    cancel: acting('timer_cancel'),
    /** "Start the timer" is a new one, unless that one is paused. */
    async restart({ name, lasting }: Said, context) {
      const paused = (await timersNow(context)).filter(({ state }) => state === 'paused');
      const isPaused = !lasting && (name ? matchTimers(paused, name) : paused).length > 0;
      return isPaused ? urgent(call('timer_resume', { name })) : undefined;
    },
    /** Unless it says "timer", a snooze is for a timer only while that one rings. */
    async snooze({ seconds = USUAL_SNOOZE_SECONDS, name, lasting }: Said, context: ReadingContext) {
      const timers = await timersNow(context);
      const saysTimer = ['timer', 'timers'].some((rule) => grammar.holds(rule, context.request));
      const isMeant = saysTimer || (name ? matchTimers(timers, name) : timers).some(isRinging);
      return isMeant && !lasting ? urgent(call('timer_extend', { seconds, name })) : undefined;
    },
    dismiss: async (_said, context) =>
      (await timersNow(context)).some(isRinging) ? urgent(call('timer_dismiss')) : undefined,
  },
  answers: {
    async timer_which({ name = '' }: Said, context) {
      const { tool, arguments: given } = context.pending;
      const timers = await timersNow(context);
      const [timer, another] = matchTimers(timers, name);
      return timer && call(tool, { ...given, name: another ? name : referenceTo(timer, timers) });
    },
  },
});
