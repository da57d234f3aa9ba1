import type { CommandContext, Meaning, ReadingContext } from '#agent/index';
import type { Phrase } from '#language/dates/phrase';
import type { When } from '#language/dates/when';
import { CONTROL } from '../calls.ts';
import type { Thing } from '../devices/select.ts';
import { domainOf, type State, stateOf } from '../devices/state.ts';
import { isOneTime } from '../later/time.ts';
import type { House } from '../link/house.ts';
import type { Done } from '../orders/carry-out.ts';
import { quantityOf } from '../orders/levels.ts';
import { meantBy } from '../orders/meant.ts';
import { type Action, type Order, orderSchema, type Quantity } from '../orders/order.ts';
import { stepFor } from '../orders/steps.ts';
import { forAWhile, OPPOSITES } from './for-a-while.ts';
import type { Said } from './grammar.ts';
import {
  continued,
  isInTwoPlaces,
  isOnly,
  type Pointing,
  ranked,
  surroundingsOf,
  thingIn,
  type Unseen,
} from './pointing.ts';
import { commandFor } from './which.ts';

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
  /** What the words are about if nothing else says: the French "plus fort" is louder, but brighter of a lamp. */
  usually?: Quantity;
  /** It is only a name, which in the midst of a talk is more likely an answer. */
  alone?: true;
  /** A lone "stop", which is for what was just set moving. */
  halts?: true;
  /** A second thing before the verb's end: "turn the lamp and the fan off". */
  also?: Said;
}

/** To turn on "the music" or "the sound" is not to turn on the player. */
const OF_HEARD: Record<string, Partial<Record<Action, Action>>> = {
  music: { on: 'resume', off: 'stop', start: 'resume' },
  sound: { on: 'unmute', off: 'mute' },
};

const isMidTalk = ({ previous }: CommandContext): boolean => previous?.calls.length === 0 && !previous.pending;

/** What the last request turned off, without what was off already, so that "turn it back on" lights no more than that. */
function justTurnedOff(context: CommandContext): string[] | undefined {
  const [only, another] = continued(context);
  if (!only || another || !('action' in only.exact) || only.exact.action !== 'off') return undefined;
  const { changes = [] } = (context.previous?.data as Done | undefined)?.forClients ?? {};
  const wereOff = changes.filter(({ before }) => before.state === 'off').map(({ id }) => id);
  const ids = only.exact.entities.filter((id) => !wereOff.includes(id));
  return ids.length > 0 ? ids : undefined;
}

/** What a sentence that changes devices means. */
export function changeReader(house: House, unseen: Unseen): (said: Ordered, context: ReadingContext) => Meaning {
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
    const surroundings = surroundingsOf(home, context, thing);
    if (thing?.it && action === 'on') surroundings.recent = justTurnedOff(context) ?? surroundings.recent;
    const isVague = !thing?.named && !thing?.kind && !thing?.words && !thing?.place;
    if (said.usually && isVague) given.of = quantityOf(domainOf(surroundings.recent?.[0] ?? '')) ?? said.usually;
    if (said.alone && isMidTalk(context)) return undefined;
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
    const isMoving = ({ state }: State): boolean => state === 'opening' || state === 'closing';
    if (said.halts && !(meant.devices.every(({ id }) => surroundings.recent?.includes(id)) && states.some(isMoving)))
      return undefined;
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
    return ranked(forAWhile({ ...meant, calls: command.calls, lasting }, home, context.language), meant, isVague);
  }

  function changeBoth({ also, ...said }: Ordered, context: ReadingContext): Meaning {
    if (!also) return change(said, context);
    const [first, second] = [change(said, context), change({ ...said, thing: also }, context)];
    // "The kitchen and bedroom fans" share their noun.
    const kind = said.thing?.named || said.thing?.kind ? undefined : (also.kind ?? 'other');
    if (!first || !second || !('calls' in first && 'calls' in second) || (kind && kind !== 'light')) return undefined;
    return { calls: [...first.calls, ...second.calls], rank: ((first.rank ?? 0) + (second.rank ?? 0)) / 2 };
  }

  return changeBoth;
}
