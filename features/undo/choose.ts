import { fingerprint } from '#agent/gate/fingerprint';
import { type Change, UNDO_TOOL } from './changes.ts';

export const STEPS = ['earlier', 'redo'] as const;
export type Step = (typeof STEPS)[number];

/** An undo that took something away, and not one that brought back what another had. */
export const isUndoing = ({ tool, data }: Change): boolean => tool === UNDO_TOOL && !Object(data).redo;

const FITS: Record<Step, (change: Change) => boolean> = {
  earlier: ({ tool, obstacle }) => tool !== UNDO_TOOL && obstacle !== 'undone',
  redo: (change) => isUndoing(change) && change.obstacle !== 'undone',
};

/** The newest request's changes. A step passes over the requests that do not fit it. */
export function lastOf(changes: Change[], step?: Step): Change[] {
  const fitting = step ? changes.filter(FITS[step]) : changes;
  return fitting.filter(({ group }) => group === fitting[0]?.group);
}

/** The changes of these turns that stand, without those that only took back another of them. */
export function madeBy(changes: Change[], turnIds: string[]): Change[] {
  const own = changes.filter(({ turnId }) => turnIds.includes(turnId));
  const inverses = own.flatMap(({ inverse, obstacle }) =>
    inverse && obstacle === 'undone' ? fingerprint(inverse.tool, inverse.arguments) : [],
  );
  return own.filter((change) => FITS.earlier(change) && !inverses.includes(fingerprint(change.tool, change.arguments)));
}

/** The last `count` changes that stand, and the rest of a request that they reach into. */
export function lastFew(changes: Change[], count: number): Change[] {
  const standing = changes.filter(FITS.earlier);
  const groups = new Set(standing.slice(0, count).map(({ group }) => group));
  return standing.filter(({ group }) => groups.has(group));
}
