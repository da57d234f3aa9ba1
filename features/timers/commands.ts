import { type Command, type CommandContext, type CommandParser, call, type PreviousExchange } from '#agent/index';
import { DURATION, HOW_LONG, parseDuration } from '#language/duration';
import { offerIn } from '#language/near-match';
import { ASKING, bareRequest, forms, NAME, plainRequest, whole } from '#language/request';
import { matchTimers, PLACE, takeNearTimer, WHICH_TIMER } from './choose.ts';
import { listTimers, type Timer } from './store.ts';

const LENGTH = `(?<length>${DURATION})`;
const WISH = "i(?: really)?(?: need| want| would like|'d like)";
const SET = `(?:(?:${WISH} to |let's |help me )?(?:set up|set|start|create|make(?! the| my)|begin|put on|run|add|have|get)(?: me)?|give me|${WISH}|can i (?:get|have))`;
const A = '(?:(?:an?|the|my|another|1 more) )?(?:new )?';
const TIMER = '(?:countdown timer|timer|countdown)';
const LASTING =
  '(?: (?:that is )?(?:set |going )?(?:for me )?(?:for|of|to go off (?:in|after)|that goes off in|lasting)| for me for)?';
const CALLED = `(?:called|named|labell?ed|and (?:call|name) it|for(?: the| my)?) (?<name>${NAME})`;
const NOW = '(?: (?:starting |from |right )?now)?';

const starting = forms(
  /timer|count(?:ing)? ?down|\btime | up$|clock$|\b(?:me|know) (?:in|after) /,
  `(?:${SET} )?${A}${TIMER}${LASTING} ${LENGTH}(?: ${CALLED})?${NOW}`,
  `(?:${SET} )?${A}${LENGTH} (?:(?<name>${NAME}) )?${TIMER}${NOW}`,
  `(?:${SET} )?${A}${LENGTH} ${TIMER} ${CALLED}${NOW}`,
  `(?:${SET} )?${A}${TIMER} ${CALLED}${LASTING} ${LENGTH}${NOW}`,
  `(?!add (?:the|my) )${SET} (?:${A}|a second )(?:(?<name>${NAME}) )?${TIMER}${LASTING} ${LENGTH}${NOW}`,
  `(?:an? |another )?(?<name>${NAME}) ${TIMER} (?:for|of) ${LENGTH}${NOW}`,
  `time (?:the|my) (?<name>${NAME}) for ${LENGTH}${NOW}`,
  `(?:the|my) (?<name>${NAME}) (?:needs?|takes?) ${LENGTH}\\.? (?:so )?(?:(?:can|could|will) you |please )?(?:time (?:it|them)|(?:set|start) a ${TIMER})`,
  `(?:put|set) ${LENGTH} on the clock`,
  `(?:let me know|(?:ping|buzz|beep|alert) me) (?:in|after) ${LENGTH}`,
  `set (?:an? )?${TIMER} (?:to|at) ${LENGTH}`,
  `(?:(?:start )?count(?:ing)? ?down(?: from| for)?|time me for|time) ${LENGTH}`,
  `(?:tell me|let me know) when ${LENGTH} (?:is|are) up`,
  `${SET} ${A}(?:(?<name>${NAME}) )?${TIMER}(?: set)?${NOW}`,
  `${SET} ${A}${TIMER} ${CALLED}`,
  `new ${TIMER}`,
);
const lengthAnswer = forms(/./, `(?:for |make it |about |set it (?:for|to) )?${LENGTH}`);

const WHICH = `(?<name>${DURATION}|${PLACE}|${NAME})`;
/** A reference to timers that exist. */
const THE_TIMER =
  `(?:(?<all>(?:all|both)(?: of)?(?: the| my)? timers|every timer|(?:the |my |(?<=^list |^show |^check ))timers)|(?<it>it|that|that 1|that timer)|` +
  `(?:the |my )?(?:(?:current )?timer(?: (?:for|called|named) (?:the )?(?<after>${NAME}))?|${WHICH} (?:timer|1))|(?:the|my) (?<bare>${NAME}))`;
const LEFT = '(?:left|remaining|remains|to go)';
const WANT_TO = `(?:${WISH} to )?`;

/** The first that matches wins. */
const ACTIONS = Object.entries({
  timer_status: forms(
    /timer|(?:left|remaining|remains|to go|longer|got)\b/,
    `${ASKING}how (?:long|much (?:time|longer)|many (?:minutes|seconds))(?: is| are| do i have)?(?: there)?(?: ${LEFT})?(?: is| are)? (?:on|in|for) ${THE_TIMER}`,
    `${ASKING}(?:how (?:long|much (?:time|longer)) (?:is |do i have )?${LEFT}|how much longer|time ${LEFT})`,
    `${ASKING}how (?:long|much (?:time|longer)) (?:until|till|before) ${THE_TIMER} (?:goes off|is done|is up|ends|rings)`,
    `${ASKING}(?:what is )?(?:the )?(?:status of|time ${LEFT} (?:on|for)|${LEFT} on) ${THE_TIMER}`,
    `${ASKING}how (?:long|much (?:time|longer)) (?:has|have|does|do) ${THE_TIMER} (?:got|have)(?: ${LEFT})?`,
    `(?:check(?: on)?|show(?: me)?|list|how is|how are|what are) ${THE_TIMER}(?: doing)?`,
    `${ASKING}(?:what is )?${THE_TIMER} status`,
    `is ${THE_TIMER} (?:still )?(?:running|going|done|paused|finished)(?: yet)?`,
    `when (?:does|will|is) ${THE_TIMER} (?:go off|end|finish|ring|be done|done|up)`,
    `${ASKING}(?:what|which|how many) timers (?:do i have|have i got|are there|are)(?: running| set| going| on)?`,
    '(?:do (?:i|we) have|have (?:i|we) got|are there|is there|are) (?:any|a) timers?(?: still)?(?: running| set| going| on)?',
  ),
  timer_extend: forms(
    /^(?:add|put|extend|increase|lengthen|give|make|\d).*(?:min|sec|hour|hr|day|\d ?[hms]\b)/,
    `(?:add|put) (?:another |an extra )?${LENGTH}(?: more)? (?:to|on|onto) ${THE_TIMER}`,
    `(?:extend|increase|lengthen) ${THE_TIMER} (?:by |for )?(?:another )?${LENGTH}`,
    `(?:give|make) ${THE_TIMER} (?:another |(?=.* (?:more|longer)\\b))${LENGTH}(?: more| longer)?`,
    `(?:add (?:another )?|(?=.* more\\b))${LENGTH}(?: more)?`,
  ),
  timer_shorten: forms(
    /^(?:take|remove|subtract|cut|knock|shorten|reduce|decrease) .*(?:min|sec|hour|hr|day|\d ?[hms]\b)/,
    `(?:take|remove|subtract|cut|knock) ${LENGTH} (?:off(?: of)?|from) ${THE_TIMER}`,
    `(?:shorten|reduce|decrease) ${THE_TIMER} by ${LENGTH}`,
    `take ${LENGTH} off`,
  ),
  timer_pause: forms(
    /pause|freeze|suspend|on hold/,
    `${WANT_TO}(?:pause|freeze|suspend) ${THE_TIMER}`,
    `put ${THE_TIMER} on (?:hold|pause)`,
  ),
  timer_resume: forms(
    /resume|pause|continue|carry on/,
    `${WANT_TO}(?:resume|unpause|un pause|continue|carry on with) ${THE_TIMER}`,
  ),
  timer_cancel: forms(
    /(?:cancel|delete|remove|clear|stop(?! it$| that$)|end|kill|scrap|ditch|abort|turn|shut|switch|rid)\b.*\b(?:timers?|it|that|1)\b/,
    `${WANT_TO}(?:cancel|delete|remove|clear|stop|end|kill|scrap|ditch|abort|turn off|shut off|get rid of) ${THE_TIMER}`,
    `(?:turn|shut|switch) ${THE_TIMER} off`,
  ),
});

const snoozing = forms(/^snooze/, `snooze(?: ${THE_TIMER})?(?: (?:by |for )?(?:another )?${LENGTH}(?: more)?)?`);
const DISMISSAL = whole(
  "(?:ok|okay|alright|all right|thanks|thank you|got it|done|enough|that's enough|quiet|be quiet|shut up|i know)",
  '(?:stop|dismiss|silence|turn off|shut off)(?: it| that| ringing| (?:the |my )?(?:timer|alarm))?',
  '(?:turn|shut|switch) (?:it|that|the timer|the alarm) off|cancel|stop stop',
);
const resuming = forms(
  /^(?:start|get) (?:(?:the|my) .*timer|.* again$)/,
  `start (?=the |my |it |that )${THE_TIMER}(?: (?:up )?again)?`,
  `get ${THE_TIMER} going again`,
);
/** Just after a timer, the word "timer" and the unit may go unsaid. */
const another = forms(
  /\d|hour|minute/,
  `(?:${SET} )?(?:1|another(?: 1)?|a new 1|an? (?<name>${NAME}) (?:timer|1)) for (?:${LENGTH}|(?<count>\\d+))`,
);
const whichAnswer = forms(
  /./,
  `(?<name>all|both)(?: of them| timers)?`,
  `(?:the |my )?${WHICH}(?: 1| timer)?`,
  `the 1 (?:for|called) (?:the )?${WHICH}`,
);

const GOES_ON = /^(?:and|for|called|named) /i;
const JUST_SET_SECONDS = 10;
const USUAL_SNOOZE_SECONDS = 600;

const timersNow = ({ db }: CommandContext): Promise<Timer[]> => listTimers(db, new Date());

/** What "it" means just after a timer was set, asked about or changed. */
function justMentioned(timers: Timer[], previous: PreviousExchange | undefined): { name?: string } | undefined {
  const last = previous?.calls.at(-1);
  if (!last || !/^timer_(?!cancel|dismiss)/.test(last.tool) || timers.length === 0) return undefined;
  const { name, seconds } = last.arguments;
  if (typeof name === 'string' && name) return { name };
  if (last.tool !== 'timer_start') return {};
  return timers.at(-1)?.seconds === seconds ? { name: timers.length > 1 ? 'last' : undefined } : undefined;
}

async function answer(text: string, context: CommandContext): Promise<Command | undefined> {
  const { request = '', reply = '', calls = [] } = context.previous ?? {};
  if (reply === HOW_LONG) {
    const asked = starting(plainRequest(request));
    const seconds = parseDuration(lengthAnswer(text)?.length ?? '');
    return asked && seconds !== undefined ? call('timer_start', { seconds, name: asked.name }) : undefined;
  }
  if (offerIn(reply)) return takeNearTimer(text, await timersNow(context), { request, reply, calls });
  const pending = calls.at(-1);
  const name = reply.startsWith(WHICH_TIMER) ? whichAnswer(text)?.name : undefined;
  if (!name || !pending?.tool.startsWith('timer_')) return undefined;
  const [timer, another] = matchTimers(await timersNow(context), name);
  return timer && call(pending.tool, { ...pending.arguments, name: (!another && timer.name) || name });
}

/** "Set a timer for five minutes" and, a breath later, "and thirty seconds" or "for the pasta". */
async function rest(request: string, context: CommandContext): Promise<Command | undefined> {
  const { previous } = context;
  if (previous?.calls.at(-1)?.tool !== 'timer_start' || !GOES_ON.test(bareRequest(request))) return undefined;
  const slots = starting(plainRequest(`${bareRequest(previous.request)} ${request}`));
  const seconds = parseDuration(slots?.length ?? '');
  const timers = await timersNow(context);
  const [timer, which] = [timers.at(-1), justMentioned(timers, previous)];
  if (!seconds || !timer || !which || timer.seconds - timer.remainingSeconds > JUST_SET_SECONDS) return undefined;
  if (slots?.name && !timer.name) {
    const again = { tool: 'timer_start', arguments: { seconds, name: slots.name } };
    return { calls: [{ tool: 'timer_cancel', arguments: which.name ? which : {} }, again] };
  }
  return seconds > timer.seconds ? call('timer_extend', { seconds: seconds - timer.seconds, ...which }) : undefined;
}

async function action(text: string, context: CommandContext): Promise<Command | undefined> {
  for (const [tool, match] of ACTIONS) {
    const slots = match(text);
    if (!slots) continue;
    const seconds = slots.length ? parseDuration(slots.length) : undefined;
    if (slots.length && seconds === undefined) return undefined;
    const name = slots.all ? 'all' : (slots.name ?? slots.after ?? slots.bare);
    if (!slots.it && /\btimers?\b/.test(text)) return call(tool, { seconds, name });

    // Without the word "timer" it may be about something else, unless the moment says otherwise.
    const timers = await timersNow(context);
    const mentioned = justMentioned(timers, context.previous);
    if (name) {
      const isATimer = mentioned ? matchTimers(timers, name).length > 0 : timers.some((timer) => timer.name === name);
      return isATimer ? call(tool, { seconds, name }) : undefined;
    }
    const isRinging = timers.some(({ state }) => state === 'ringing');
    if (isRinging) return call(tool, { seconds });
    if (mentioned) return call(tool, { seconds, ...mentioned });
    return tool === 'timer_status' && !slots.it && timers.length > 0 ? call(tool) : undefined;
  }
  return undefined;
}

/** Unless it says "timer", a snooze is for a timer only while that one rings. Otherwise another feature may take it. */
async function snooze(text: string, context: CommandContext): Promise<Command | undefined> {
  const slots = snoozing(text);
  const seconds = slots?.length ? parseDuration(slots.length) : USUAL_SNOOZE_SECONDS;
  if (!slots || seconds === undefined) return undefined;
  const name = slots.all ? 'all' : (slots.name ?? slots.after ?? slots.bare);
  const timers = await timersNow(context);
  const isRinging = (name ? matchTimers(timers, name) : timers).some(({ state }) => state === 'ringing');
  return isRinging || /\btimers?\b/.test(text) ? call('timer_extend', { seconds, name }) : undefined;
}

async function start(text: string, context: CommandContext): Promise<Command | undefined> {
  const resumed = resuming(text);
  if (resumed) {
    const paused = (await timersNow(context)).filter(({ state }) => state === 'paused');
    const name = resumed.name ?? resumed.after ?? resumed.bare;
    if ((name ? matchTimers(paused, name) : paused).length > 0) return call('timer_resume', { name });
  }
  const last = context.previous?.calls.at(-1);
  const slots = starting(text) ?? (last?.tool.startsWith('timer_') ? another(text) : undefined);
  if (!slots) return undefined;
  if (slots.count) {
    const inMinutes = last?.tool === 'timer_start' && /\bmin/i.test(context.previous?.request ?? '');
    return inMinutes ? call('timer_start', { seconds: Number(slots.count) * 60, name: slots.name }) : undefined;
  }
  if (!slots.length) return { tool: 'timer_start', question: HOW_LONG };
  const seconds = parseDuration(slots.length);
  return seconds === undefined ? undefined : call('timer_start', { seconds, name: slots.name });
}

export const timerCommand: CommandParser = async (request, context) => {
  if (DISMISSAL.test(bareRequest(request)) && (await timersNow(context)).some(({ state }) => state === 'ringing')) {
    return call('timer_dismiss');
  }
  const text = plainRequest(request)
    .replace(/^(?:and |also )+(?=.*timer|.* for )/, '')
    .replace(/\banother (?=minute|hour)/, 'another 1 ');
  return (
    (await answer(text, context)) ??
    (await snooze(text, context)) ??
    (await action(text, context)) ??
    (await start(text, context)) ??
    rest(request, context)
  );
};
