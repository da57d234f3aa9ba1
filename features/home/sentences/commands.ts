import {
  type CommandContext,
  call,
  defineSentences,
  fallback,
  type Meaning,
  type Needs,
  type ReadingContext,
  type Sentences,
} from '#agent/index';
import type { Phrase } from '#language/dates/phrase';
import type { When } from '#language/dates/when';
import { CANCEL, CONTROL, callOf, describeExact, devicesIn, type Exact, idsIn, LIST, OPEN, STATE } from '../calls.ts';
import { isSensor } from '../devices/kinds.ts';
import type { Selection, Thing } from '../devices/select.ts';
import { stateOf } from '../devices/state.ts';
import { foundIn } from '../devices/words.ts';
import { listPlans, mayKnow } from '../later/plans.ts';
import { isOneTime } from '../later/time.ts';
import type { House } from '../link/house.ts';
import type { Home } from '../link/link.ts';
import { meantBy, type Surroundings } from '../orders/meant.ts';
import { type Action, type Order, orderSchema } from '../orders/order.ts';
import { stepFor } from '../orders/steps.ts';
import { askedAbout, MAX_ASKED_DEVICES, type Question, questionSchema } from '../questions.ts';
import { listsCalled } from '../todo.ts';
import { homeGrammar, type Said } from './grammar.ts';
import { commandFor, type Timed, type Undecided } from './which.ts';

interface Pointing {
  thing?: Said;
  /** The kind that the verb stands for, as "vacuum" does, or the only one that it fits. */
  implied?: string;
  /** The sentence is understood only of this kind. */
  only?: string;
  /** Where the thing is, if the sentence says so apart from it. */
  within?: Thing;
  /** The verb is about the whole house. */
  whole?: true;
}

function thingIn({ thing, within, whole }: Pointing): Said | undefined {
  const words = thing?.words && within?.words && { words: [...thing.words, ...within.words] };
  return (thing ?? within ?? whole) && ({ ...thing, ...within, ...words, ...(whole && { all: true }) } as Said);
}

const isInTwoPlaces = ({ thing, within }: Pointing): boolean => Boolean(thing?.place && within?.place);

const isOnly = ({ only }: Pointing, { devices }: Selection): boolean =>
  !only || devices.every(({ kinds }) => kinds.has(only));

interface Ordered extends Order, Pointing {
  time?: Phrase<When>;
  lasting?: Phrase<number>;
  /** The words could be about anything, as "next" could, so something must be playing or paused. */
  bare?: true;
  percent?: true;
  /** "Up" or "down" with no word on how far, which for a blind is all the way. */
  wholly?: true;
  /** "All the way down", which leaves a light or a fan on. */
  least?: true;
  /** A second thing before the verb's end: "turn the lamp and the fan off". */
  also?: Said;
}

interface Asked extends Question, Pointing {
  /** It asks for a reading. */
  measured?: true;
  /** It asks what something is set to, which no sensor says. */
  wanted?: true;
}

interface Listed {
  list: string;
  items?: string;
  action?: 'add' | 'complete' | 'remove';
}

export interface Sources extends Needs<'lists'> {
  house: House;
  /** Whether a server or a Store may be what runs this user's devices. */
  hasOtherTools(): boolean;
}

const OPPOSITES: Partial<Record<Action, Action>> = {
  on: 'off',
  off: 'on',
  open: 'close',
  start: 'stop',
  mute: 'unmute',
  pause: 'resume',
};
/** To turn on "the music" or "the sound" is not to turn on the player. */
const OF_HEARD: Record<string, Partial<Record<Action, Action>>> = {
  music: { on: 'resume', off: 'stop', start: 'resume' },
  sound: { on: 'unmute', off: 'mute' },
};
/** Kinds that are in a home beyond doubt, so that Sayso can say how to connect one. */
const HOMELY = [
  'light',
  'lamp',
  'fan',
  'switch',
  'blind',
  'curtain',
  'garage',
  'lock',
  'door',
  'thermostat',
  'heating',
  'cooling',
  'vacuum',
  'scene',
  'sprinkler',
];
/** A list of Sayso's own keeps its name while it has anything on it. */
const LIST_RANKS = { used: -2, free: 0.1 };

const isMidTalk = ({ previous }: CommandContext): boolean => previous?.calls.length === 0 && !previous.pending;

function lastCall({ previous }: Pick<CommandContext, 'previous'>): { tool: string; exact: Exact } | undefined {
  const last = previous?.calls.at(-1);
  const isExact =
    last && [CONTROL, OPEN, STATE].includes(last.tool) && (last.arguments.entities ?? last.arguments.back);
  return isExact ? { tool: last.tool, exact: last.arguments as Exact } : undefined;
}

const ranked = (command: Meaning, { fit }: Selection, isImplied?: boolean): Meaning =>
  command && { ...command, rank: isImplied ? Math.min(fit, -0.1) : fit };

export function homeSentences({ house, lists, hasOtherTools }: Sources): Sentences {
  function surroundingsOf(home: Home, context: CommandContext): Surroundings {
    const last = lastCall(context);
    return { home, room: home.layout.areaCalled(context.device?.room), recent: last && idsIn(last.exact) };
  }

  /** With no home to look in, the tool gets the words, and says why. */
  function unseen(tool: string, { thing, implied }: Pointing, more: object): Meaning {
    const isForUs = house.isConfigured()
      ? thing?.kind
      : HOMELY.includes(thing?.kind ?? implied ?? '') && !hasOtherTools();
    return isForUs ? fallback(call(tool, { ...more, device: thing?.text ?? implied })) : undefined;
  }

  function change(said: Ordered, context: ReadingContext): Meaning {
    const { implied, time, lasting, bare, percent } = said;
    const thing = thingIn(said);
    const action = OF_HEARD[thing?.heard ?? '']?.[said.action] ?? said.action;
    const given = isInTwoPlaces(said) ? undefined : orderSchema.safeParse({ ...said, action }).data;
    const home = house.known();
    if (!given || (time && !isOneTime(time, given)) || (lasting && (time || !OPPOSITES[given.action])))
      return undefined;
    if (!home) {
      const value = given.color ?? given.mode ?? given.amount;
      return lasting
        ? undefined
        : unseen(CONTROL, said, { action: given.action, value: value?.toString(), when: time?.words });
    }
    const surroundings = surroundingsOf(home, context);
    const isVague = !thing?.named && !thing?.kind && !thing?.words && !thing?.place;
    // "Turn it up", with nothing said before, is about what is playing.
    const isAboutSound =
      thing?.it && !context.previous && ['up', 'down', 'pause', 'resume', 'next', 'mute'].includes(given.action);
    const pointed: Thing = isAboutSound
      ? { kind: 'player' }
      : { ...thing, kind: thing?.kind ?? (thing?.named || thing?.it ? undefined : implied) };
    const meant = meantBy(given, pointed, surroundings);
    if (!meant || !isOnly(said, meant) || (percent && meant.devices.some(({ kinds }) => kinds.has('thermostat'))))
      return undefined;
    if (said.wholly && meant.devices.every(({ domain }) => domain === 'cover'))
      meant.order = { action: action === 'up' ? 'open' : 'close' };
    if (said.least && meant.order.of !== 'brightness' && meant.order.of !== 'speed') meant.order.amount = 0;
    const states = meant.devices.map(({ id }) => stateOf(home.states, id));
    if ((bare || isAboutSound) && isVague) {
      const isUnderWay = states.some(({ state }) =>
        given.action === 'resume' ? state === 'paused' : state === 'playing' || state === 'cleaning',
      );
      if (!isUnderWay || isMidTalk(context)) return undefined;
    }
    // Another tool may find what no player here can search for.
    const canSearch = meant.devices.some((device) => stepFor(device, stateOf(home.states, device.id), given));
    if (given.action === 'play' && (!canSearch || time || (isVague && isMidTalk(context)))) return undefined;

    const command = commandFor({ ...meant.order, when: time?.words }, meant, { home, language: context.language });
    if (!lasting) return ranked(command, meant, isVague);
    if (!('calls' in command)) return undefined;
    const entities = meant.devices.map(({ id }) => id);
    const ending = callOf({ action: OPPOSITES[given.action] as Action, entities, when: lasting.words }, home);
    return ranked({ calls: [...command.calls, ending] }, meant, isVague);
  }

  function changeBoth({ also, ...said }: Ordered, context: ReadingContext): Meaning {
    if (!also) return change(said, context);
    const [first, second] = [change(said, context), change({ ...said, thing: also }, context)];
    // "The kitchen and bedroom fans" share their noun.
    const kind = said.thing?.named || said.thing?.kind ? undefined : (also.kind ?? 'other');
    if (!first || !second || !('calls' in first && 'calls' in second) || (kind && kind !== 'light')) return undefined;
    return { calls: [...first.calls, ...second.calls], rank: ((first.rank ?? 0) + (second.rank ?? 0)) / 2 };
  }

  function question(said: Asked, context: ReadingContext): Meaning {
    const { implied, measured } = said;
    const thing = thingIn(said);
    const { of, ...asked } = questionSchema.parse(said);
    const home = house.known();
    if (!home) return asked.is && thing?.kind ? unseen(STATE, said, { is: asked.is }) : undefined;
    if (isInTwoPlaces(said)) return undefined;
    const found = askedAbout(
      { ...asked, of },
      { ...thing, kind: implied ?? thing?.kind },
      surroundingsOf(home, context),
    );
    const dropsKind = implied && thing?.kind && thing.kind !== implied;
    if (!found || !isOnly(said, found) || (dropsKind && !thing.words) || (said.wanted && found.devices.some(isSensor)))
      return undefined;
    // "What is the thermostat" asks for its reading, but "what is the garage door" hardly does.
    if (
      measured &&
      !found.devices.every(({ domain }) => /sensor$|^(climate|number|input_|select|weather)/.test(domain))
    )
      return undefined;
    const entities = found.devices.slice(0, MAX_ASKED_DEVICES).map(({ id }) => id);
    // "The temperature in the hall" is first what a sensor there reads, and only then a thermostat's setting.
    const fit = found.fit - (of ? 0.05 : 0) - (dropsKind ? 0.02 : 0);
    // A thermostat that is heating is on, but "the air conditioning" is not.
    const [mode, other] = thing?.kind === 'cooling' ? (['cool', 'heat'] as const) : (['heat', 'cool'] as const);
    const isOtherWay =
      ['cooling', 'heating'].includes(thing?.kind ?? '') &&
      ['on', 'running'].includes(asked.is ?? '') &&
      found.devices.every(({ id }) => stateOf(home.states, id).state === other);
    return ranked(call(STATE, { ...asked, ...(isOtherWay && { is: mode }), entities }), { ...found, fit }, !thing);
  }

  /** "And the kitchen" repeats the last request for other devices of the same sort. */
  function likewise({ thing, joined }: { thing: Said; joined?: true }, context: ReadingContext): Meaning {
    const [last, home] = [lastCall(context), house.known()];
    if (!last || !home || 'back' in last.exact || thing.it) return undefined;
    const { entities, when, ...asked } = last.exact;
    const [kind] = devicesIn(entities, home)[0]?.kinds ?? [];
    // In "the kitchen and bedroom fans", the first part has been misread without its noun.
    const nouns = (text = ''): Thing[] => foundIn<Thing>('kind', text);
    const wasRoom = (kind === 'light' || kind === 'player') && nouns(context.previous?.request).length === 0;
    const sharesNoun = wasRoom && nouns(context.request).some((noun) => noun.kind !== kind);
    if (joined && (!context.previous?.isJoined || sharesNoun)) return undefined;
    const pointed = { thing: thing.named || thing.kind || thing.words ? thing : { ...thing, kind, plural: true } };
    if (last.tool === STATE) return question({ ...asked, ...pointed }, context);
    const meant = meantBy(asked, pointed.thing, surroundingsOf(home, context));
    return meant && ranked(commandFor({ ...meant.order, when }, meant, { home, language: context.language }), meant);
  }

  async function list({ list: words, items, action }: Listed, { db, language }: ReadingContext): Promise<Meaning> {
    const [only, another] = listsCalled(words, house.known());
    if (!only || another) return undefined;
    const rank = (await lists.isInUse(db, words, language)) ? LIST_RANKS.used : LIST_RANKS.free;
    if (!items) return { ...call(STATE, { entities: [only.id] }), rank };
    const entries = lists.entriesOf(items, only.name, language);
    return entries && { ...call(LIST, { action, list: only.id, items: entries }), rank };
  }

  async function cancel({ thing }: Pointing, context: ReadingContext): Promise<Meaning> {
    const [last, home] = [lastCall(context), house.known()];
    if (!home) return undefined;
    const isJustSet = last && 'when' in last.exact;
    if (thing?.it && !isJustSet) return undefined;
    const named = thing && askedAbout({}, thing, surroundingsOf(home, context))?.devices.map(({ id }) => id);
    const plans = (await listPlans(context.db)).filter(
      ({ call }) => !thing || idsIn(call.arguments).some((id) => named?.includes(id)),
    );
    const ids = plans.filter((plan) => mayKnow(plan, context.device)).map(({ id }) => id);
    return ids.length > 0 ? { ...call(CANCEL, { ids }), rank: 0.1 } : undefined;
  }

  return defineSentences({
    grammar: homeGrammar(() => house.known()?.layout),
    commands: {
      change: changeBoth,
      question,
      likewise,
      list,
      cancel,
      planned: () => (house.isConfigured() ? call(STATE, { planned: true }) : undefined),
    },
    answers: {
      home_which({ thing }: { thing: Said }, context) {
        const home = house.known();
        const { order, among } = context.pending.state as Undecided;
        const isAll = thing.all && !thing.place && !thing.words;
        const meant =
          home && !thing.it && meantBy(order, thing, { ...surroundingsOf(home, context), recent: [], among });
        if (!meant || (isAll && !thing.kind)) return undefined;
        return ranked(commandFor(order as Timed, meant, { home, language: context.language }), meant);
      },
    },
    describe: ({ tool, arguments: input }, { language }) =>
      [CONTROL, OPEN].includes(tool) && input.entities
        ? describeExact(input as Exact, house.known(), language)
        : undefined,
  });
}
