import type { CommandContext, Meaning } from '#agent/index';
import { CONTROL, type Exact, idsIn, OPEN, STATE } from '../calls.ts';
import type { Selection, Thing } from '../devices/select.ts';
import type { Home } from '../link/link.ts';
import type { Surroundings } from '../orders/meant.ts';
import type { Said } from './grammar.ts';

export interface Pointing {
  thing?: Said;
  /** The kind that the verb stands for, as "vacuum" does, or the only one that it fits. */
  implied?: string;
  /** The sentence is understood only of this kind. */
  only?: string;
  /** Where the thing is, if the sentence says so apart from it. */
  within?: Thing;
  /** What is left out: "all the lights except the lamp". */
  except?: Thing;
  /** The verb is about the whole house. */
  whole?: true;
}

export function thingIn({ thing, within, whole, except }: Pointing): Said | undefined {
  const words = thing?.words && within?.words && { words: [...thing.words, ...within.words] };
  return (thing ?? within ?? whole) && ({ ...thing, ...within, ...words, except, ...(whole && { all: true }) } as Said);
}

export const isInTwoPlaces = ({ thing, within }: Pointing): boolean => Boolean(thing?.place && within?.place);

export const isOnly = ({ only }: Pointing, { devices }: Selection): boolean =>
  !only || devices.every(({ kinds }) => kinds.has(only));

export const ranked = (command: Meaning, { fit }: Selection, isImplied?: boolean): Meaning =>
  command && { ...command, rank: isImplied ? Math.min(fit, -0.1) : fit };

/** What to do about a request while no home is known. */
export type Unseen = (tool: string, said: Pointing, more: object) => Meaning;

export interface Made {
  tool: string;
  exact: Exact;
}

/** The calls of the last exchange that were about exact devices. */
export const lastCalls = ({ previous }: Pick<CommandContext, 'previous'>): Made[] =>
  (previous?.calls ?? [])
    .filter(({ tool, arguments: input }) => [CONTROL, OPEN, STATE].includes(tool) && (input.entities ?? input.back))
    .map(({ tool, arguments: input }) => ({ tool, exact: input as Exact }));

/** Those calls, unless the exchange ended with something else. */
export function continued(context: CommandContext): Made[] {
  const made = lastCalls(context);
  return made.at(-1)?.exact === context.previous?.calls.at(-1)?.arguments ? made : [];
}

/** "Them" is all that the last request was about, and "it" is what it named last. */
export function surroundingsOf(home: Home, context: CommandContext, thing?: Thing): Surroundings {
  const made = continued(context).slice(thing?.it && thing.plural ? 0 : -1);
  const recent = made.length > 0 ? made.flatMap(({ exact }) => idsIn(exact)) : undefined;
  return { home, room: home.layout.areaCalled(context.device?.room), recent };
}
