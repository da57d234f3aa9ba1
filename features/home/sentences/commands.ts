import {
  call,
  defineSentences,
  fallback,
  type Meaning,
  type Needs,
  type ReadingContext,
  type Sentences,
} from '#agent/index';
import { CONTROL, describeExact, devicesIn, type Exact, LIST, OPEN, STATE } from '../calls.ts';
import type { Thing } from '../devices/select.ts';
import { foundIn } from '../devices/words.ts';
import type { House } from '../link/house.ts';
import { meantBy } from '../orders/meant.ts';
import { listsCalled } from '../todo.ts';
import { type Cancelling, cancel } from './cancel.ts';
import { changeReader } from './change.ts';
import { homeGrammar, type Said } from './grammar.ts';
import { continued, type Pointing, ranked, surroundingsOf } from './pointing.ts';
import { questionReader } from './question.ts';
import { commandFor, type Timed, type Undecided } from './which.ts';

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

export function homeSentences({ house, lists, hasOtherTools }: Sources): Sentences {
  /** With no home to look in, the tool gets the words, and says why. */
  function unseen(tool: string, { thing, implied }: Pointing, more: object): Meaning {
    const isForUs = house.isConfigured()
      ? thing?.kind
      : HOMELY.includes(thing?.kind ?? implied ?? '') && !hasOtherTools();
    return isForUs ? fallback(call(tool, { ...more, device: thing?.text ?? implied })) : undefined;
  }

  const question = questionReader(house, unseen);

  /** "And the kitchen" repeats the last request for other devices of the same sort. */
  function likewise({ thing, joined }: { thing: Said; joined?: true }, context: ReadingContext): Meaning {
    const [last, home] = [continued(context).at(-1), house.known()];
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

  return defineSentences({
    grammar: homeGrammar(() => house.known()?.layout),
    commands: {
      change: changeReader(house, unseen),
      question,
      likewise,
      list,
      cancel(said: Cancelling, context) {
        const home = house.known();
        return home && cancel(said, home, context);
      },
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
