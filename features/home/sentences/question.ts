import { call, type Meaning, type ReadingContext } from '#agent/index';
import { STATE } from '../calls.ts';
import { isSensor } from '../devices/kinds.ts';
import { stateOf } from '../devices/state.ts';
import type { House } from '../link/house.ts';
import { askedAbout, MAX_ASKED_DEVICES, type Question, questionSchema } from '../questions.ts';
import { isInTwoPlaces, isOnly, type Pointing, ranked, surroundingsOf, thingIn, type Unseen } from './pointing.ts';

interface Asked extends Question, Pointing {
  /** It asks for a reading. */
  measured?: true;
  /** It asks what something is set to, which no sensor says. */
  wanted?: true;
}

/** What a question about devices means. */
export const questionReader = (house: House, unseen: Unseen) =>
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
      surroundingsOf(home, context, thing),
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
  };
