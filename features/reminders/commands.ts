import { type Command, type CommandContext, type CommandParser, call } from '#agent/index';
import { asWhen, everydayWhen } from '#language/dates/when';
import { LEFT_ALONE, offerIn } from '#language/near-match';
import { ASKING, bareRequest, forms } from '#language/request';
import { yesOrNo } from '#language/yes-or-no';
import { ALARM, WHAT_ABOUT, WHAT_TIME, WHEN, WHICH } from './say.ts';
import { justFired, listReminders } from './store.ts';
import type { Planner } from './tools.ts';
import { AND_THEN, readReference } from './which.ts';

const MAX_WHEN_WORDS = 14;
const CUE =
  /remind|alarm|routine|wake|snooze|\bskip |(?:day|tomorrow|tonight)'s|\b(?:every|each|daily|weekly|hourly|monthly|everyday|\w+days|weekends)\b/i;
const WISH = "(?:i(?: need| want| would like|'d like)(?: to)?)";
const SET = `(?:(?:${WISH} )?(?:set up|set|create|make|add|schedule|put|give me)(?: me)?|${WISH})`;
const KIND = '(?:reminder|alarm|routine)';
const ONE = `(?<which>(?:(?!\\b(?:and|or|but|except|not|from|timer|list)\\b).)*?\\b${KIND}s?(?: (?:to|about|for|at|on|that|this|next|every|just|only|today|tonight|tomorrow|\\w+days?)\\b.*?)??)`;

/** A second request, a condition or a correction, any of which needs a model. */
const SAYS_MORE =
  /[;?]|[.!] |\b(?:(?:and|then|also),? (?:then|also|set|start|add|put|remind|wake|tell me|cancel|delete|what|how|play|turn)|if|unless|when|whenever|except|until|before|after|but|instead|actually|no wait|i mean)\b/i;
/** Words about time that were not taken as the time. */
const STRAY_TIME =
  /\b(?:every|each|daily|weekly|today|tonight|tomorrow|noon|midnight|later|next|weekends?|\w+days?(?<!birthday|holiday)|(?:minute|hour|week|month)s?|o'?clock|at \d+|[ap]\.m|pm)\b|\d ?[ap]m\b|\d:\d/i;
const ORDER =
  /^(?:please )?(?:tell me|give me|read|show|say|what(?:'s| is| are)|check|look up|search|summari[sz]e|list|add|put|clear|empty|remove|set|start|turn|switch|send|play|open|close|lock|run)\b/i;
const NOT_A_SUBJECT =
  /^(?:no|nope|nothing|yes|ok|okay|thanks|stop|cancel|never ?mind|forget|don'?t|what|how|why|who|where)\b/i;

const reminding = forms(
  /remind/i,
  `(?:remind me|${SET} (?:an? |another )?(?:new )?reminder(?: for me)?|new reminder|${WISH} be reminded)(?:[,:]? (?<rest>.+))?`,
);
const waking = forms(
  /wake|alarm/i,
  `(?:wake me(?: up)?|${SET} (?:an? |the |my |another )?(?:new )?(?:wake[ -]?up )?alarm)(?: (?:for |to )?(?<rest>.+))?`,
  `${SET} an? (?<rest>.+) alarm`,
);
const listing = forms(
  /remind|alarm|routine/i,
  `${ASKING}(?:what|which) (?<which>${KIND})s (?:do i have|have i (?:got|set)|are there|are)(?: set| coming up)?(?: (?:for |on )?(?<day>today|tomorrow|\\w+day))?`,
  `(?:list|show(?: me)?|read(?: me)?|tell me|check|what are) (?:all )?(?:of )?(?:my |the )?(?:upcoming )?(?<which>${KIND})s(?: (?:for |on )?(?<day>today|tomorrow|\\w+day))?`,
  `(?:do i have|are there|is there) (?:any|an?) (?<which>${KIND})s?(?: set)?(?: (?:for |on )?(?<day>today|tomorrow|\\w+day))?`,
  `(?:when is|when's|what time is|what is|what's) (?:my|the) (?<which>(?:\\w+ ){0,2}${KIND})(?: set for)?`,
);
const cancelling = forms(
  /remind|alarm|routine/i,
  `(?:${WISH} )?(?:cancel|delete|remove|clear|get rid of) ${ONE}`,
  'stop reminding me (?:to|about) (?<which>.+)',
);
const skipping = /^skip (.+)$/i;
const MOVE = '(?:move|change|reschedule|push|switch)';
/** "To" is tried first, since "for" may also lead to a day: "move my alarm to 9 for Monday". */
const moving = forms(
  /^(?:move|change|reschedule|push|switch|make) /i,
  `${MOVE} (?<target>.+) to (?<time>.+)`,
  `${MOVE} (?<target>.+) for (?<time>.+)`,
  'make (?<target>it|that) (?<time>.+)',
);
const namingOne = forms(/./, ONE);
const snoozing = forms(
  /snooze|again/i,
  `(?:snooze(?: it| that| (?:the |my |that )?${KIND})?|remind me again)(?: (?:for |until |till )?(?:another )?(?<rest>.+))?`,
);

/** Splits off the longest run of words at one end that says when. */
function takeWhen(text: string, end: 'start' | 'end'): { when?: string; rest: string } {
  const words = text.split(' ').filter(Boolean);
  for (let count = Math.min(words.length, MAX_WHEN_WORDS); count > 0; count--) {
    const cut = end === 'start' ? count : words.length - count;
    const [before, after] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
    const [when, rest] = (end === 'start' ? [before, after] : [after, before]).map((part) => part.replace(/[,:]$/, ''));
    if (when && everydayWhen(when)) return { when, rest: rest ?? '' };
  }
  return { rest: text };
}

const joined = (...parts: (string | undefined)[]): string | undefined => parts.filter(Boolean).join(' ') || undefined;

/** What follows "remind me": a subject, with words about time on either side of it. */
function reminder(words: string, earlier?: string): Command | undefined {
  const timed = words.replace(/^for (?=.)/i, (lead) => (takeWhen(words.slice(lead.length), 'start').when ? '' : 'at '));
  const leading = takeWhen(timed, 'start');
  const trailing = takeWhen(leading.rest, 'end');
  const when = joined(earlier, leading.when, trailing.when);
  const [, link, text] = /^(to|about|that|of)(?: (.+))?$/i.exec(trailing.rest) ?? [];
  if (trailing.rest && (!text || (link === 'of' && !when))) return undefined;
  if (text && (SAYS_MORE.test(text) || STRAY_TIME.test(text))) return undefined;
  // A subject that points elsewhere, asks something or was cut short needs a model.
  if (text && /^(?:it|this|that|do (?:it|this|that)|what .*|how .*)$|\b(?:at|for|from)$/i.test(text)) return undefined;
  return when && !everydayWhen(when) ? undefined : call('reminder_set', { text, when });
}

function alarm(words: string | undefined, earlier?: string): Command | undefined {
  const own = words && asWhen(words);
  const when = joined(earlier, own);
  if ((words && !own) || (when && !everydayWhen(when))) return undefined;
  return call('reminder_set', { text: ALARM, when });
}

function setting(text: string, when?: string): Command | undefined {
  const reminded = reminding(text);
  if (reminded) return reminder(reminded.rest ?? '', when);
  const woken = waking(text);
  return woken && alarm(woken.rest, when);
}

async function routine(
  { request, when }: { request: string; when: string },
  context: CommandContext & { planFor: Planner },
): Promise<Command> {
  const { clock, cadence } = everydayWhen(when) ?? {};
  // The time is settled first, so that what the user approves is whole.
  if (!clock && cadence?.unit !== 'minute') return { tool: 'routine_set', question: WHAT_TIME };
  // If there can be no plan, the tool says why.
  const { task, tools, needsApproval } = (await context.planFor(request, context).catch(() => undefined)) ?? {};
  return needsApproval ? call('routine_grant', { request, when, task, tools }) : call('routine_set', { request, when });
}

/** A request with a repeating time at one end. */
function scheduledRequest(text: string) {
  const leading = takeWhen(text, 'start');
  const { when, rest } = leading.when ? leading : takeWhen(text, 'end');
  const isOrder = ORDER.test(rest) && !/\b(?:alarm|remind|routine|every|each)/i.test(rest) && !SAYS_MORE.test(rest);
  // "What is open on Sundays" and "tell me what I do every Monday" ask about those days.
  const { cadence, clock } = everydayWhen(when ?? '') ?? {};
  const isTimed = clock || cadence?.unit === 'minute' || /^(?:tell me|give me|read)\b/i.test(rest);
  const isSchedule = leading.when
    ? clock || !/^on /i.test(leading.when)
    : isTimed && !/\b(?:what|which|who|how|where)\b/i.test(rest) && /\b(?:every|each|\w+ly\b)/i.test(when ?? '');
  return when && cadence && isOrder && isSchedule ? { request: bareRequest(rest), when } : undefined;
}

/** "It" is the reminder that the last exchange set or changed. */
function justMentioned({ previous }: CommandContext): string | undefined {
  const last = previous?.calls.at(-1);
  if (!last || !/^(?:reminder_(?:set|change)|routine_)/.test(last.tool) || previous?.reply.endsWith('?'))
    return undefined;
  const { text, request, which } = last.arguments;
  return [text, request, which].find((words): words is string => typeof words === 'string');
}

/** "Tomorrow's", with the kind left unsaid. It is about a reminder only if there is one that repeats. */
async function dayAlone(words: string, context: CommandContext): Promise<string | undefined> {
  const { subject, times } = readReference(words);
  if (subject.length > 0 || times.days.length === 0) return undefined;
  const mentioned = justMentioned(context);
  if (mentioned) return mentioned + AND_THEN + words;
  return (await listReminders(context.db)).some(({ repeat }) => repeat) ? words : undefined;
}

async function reference(words: string, context: CommandContext): Promise<string | undefined> {
  if (/^(?:it|that)$/i.test(words)) return justMentioned(context);
  return namingOne(words)?.which ?? (/'s(?: one)?$/i.test(words) ? dayAlone(words, context) : undefined);
}

async function managing(text: string, context: CommandContext): Promise<Command | undefined> {
  const listed = listing(text);
  if (listed) return call('reminder_list', { which: joined(listed.which?.replace(/^reminder$/i, ''), listed.day) });

  const snoozed = snoozing(text);
  const until = snoozed?.rest && asWhen(snoozed.rest);
  if (snoozed && (until || !snoozed.rest)) {
    const fired = await justFired(context.db, new Date());
    return fired.length > 0 ? call('reminder_snooze', { when: until }) : undefined;
  }
  if (SAYS_MORE.test(text) || /\band\b/i.test(text)) return undefined;

  const mentioned = justMentioned(context);
  const cancelled = /^(?:cancel|delete) (?:it|that)(?: reminder| alarm| routine)?$/i.test(text) && mentioned;
  const toCancel = cancelled || cancelling(text)?.which?.replace(/^(?=(?:my |the )?\w+s$)/i, 'all ');
  if (toCancel) return call('reminder_cancel', { which: toCancel });

  const [, dropped] = /^(?:cancel|delete) (.+'s)$/i.exec(text) ?? [];
  const [, skipped] = skipping.exec(text) ?? [];
  const day = dropped ?? skipped;
  const toSkip = day && ((await reference(day, context)) ?? (await dayAlone(day, context)));
  if (toSkip) return call('reminder_cancel', { which: `${toSkip}${AND_THEN}once` });

  const { target = '', time = '' } = moving(text) ?? {};
  const when = asWhen(time.replace(/,? (?:just|only)\b/gi, '').replace(/ for /i, ' '));
  const which = when && (await reference(target, context));
  return which ? call('reminder_change', { which, when }) : undefined;
}

/** The call that was missing something, now with the answer. */
function answer(text: string, context: CommandContext & { planFor: Planner }): Command | Promise<Command> | undefined {
  const { request = '', reply = '', calls = [] } = context.previous ?? {};
  const unfinished = reply === WHAT_TIME && calls.length === 0 && scheduledRequest(bareRequest(request));
  const time =
    reply.endsWith(WHAT_TIME) || reply.endsWith(WHEN) ? asWhen(text.replace(/^(?:for|make it) /i, '')) : undefined;
  if (unfinished && time) return routine({ ...unfinished, when: `${unfinished.when} ${time}` }, context);

  const pending = calls.at(-1);
  if (!pending || !/^(?:reminder|routine)_/.test(pending.tool)) return undefined;
  const again = (more: object): Command => call(pending.tool, { ...pending.arguments, ...more });
  const choosing = (words: string): Command => again({ which: `${pending.arguments.which ?? ''}${AND_THEN}${words}` });
  const offer = offerIn(reply);
  const said = offer && yesOrNo(text);
  if (said) return said === 'yes' ? choosing(offer) : { tool: pending.tool, question: LEFT_ALONE };
  if (time) {
    const added = reply.endsWith(WHAT_TIME) ? `${pending.arguments.when} ${time}` : time;
    return again({ when: everydayWhen(time)?.day || !everydayWhen(time)?.clock ? time : added });
  }
  if (NOT_A_SUBJECT.test(text)) return undefined;
  if (reply.includes(WHICH)) {
    const isRequest = /^(?:cancel|delete|move|change|skip|snooze|remind|wake)\b/i.test(text) || ORDER.test(text);
    return isRequest || text.split(' ').length > 6 ? undefined : choosing(text);
  }
  if (CUE.test(text.replace(/\b(?:every|each) .*|\w+days\b|\w+'s|\bskip |\b(?:reminder|alarm|routine)s?$/i, '')))
    return undefined;
  if (reply !== WHAT_ABOUT) return undefined;
  return reminder(
    /^(?:to|about|that) /i.test(text) ? text : `to ${text}`,
    pending.arguments.when as string | undefined,
  );
}

export function reminderCommands(planFor: Planner): CommandParser {
  return async (request, context) => {
    const text = bareRequest(request);
    const answered = text && (await answer(text, { ...context, planFor }));
    if (answered) return answered;
    if (!CUE.test(text) && !justMentioned(context)) return undefined;

    const leading = takeWhen(text, 'start');
    const told = bareRequest(leading.rest).replace(/^tell me (?=to )/i, leading.when ? 'remind me ' : '$&');
    const command = (await managing(text, context)) ?? setting(told, leading.when);
    if (command) return command;
    const scheduled = scheduledRequest(text);
    if (!scheduled) return undefined;
    return /^tell me to /i.test(scheduled.request)
      ? reminder(scheduled.request.replace(/^tell me /i, ''), scheduled.when)
      : routine(scheduled, { ...context, planFor });
  };
}
