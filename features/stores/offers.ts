import { digestOf } from '#agent/tasks/digest';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import { type Outline, planFor } from './outline.ts';
import type { RemovedStore, StoreOffer } from './protocol.ts';
import { type Head, noSuchStore, type StoreRecord } from './records.ts';
import { say } from './say.ts';
import type { Switch } from './types.ts';

/** The revision that a switch would make live. */
export function targetOf(head: Head | undefined, { name, revision, isRollback }: Switch): number {
  const usual = head?.latest ?? head?.removed?.revision;
  if (!head || !usual) throw noSuchStore(name);
  if (!isRollback) return revision ?? usual;
  if (head.removed) refuse(`${name} is removed. Activate it to bring it back.`);
  return head.earlier.at(-1) ?? refuse(`${name} has no earlier revision to go back to.`);
}

/** What the user is asked about a switch, whether they asked for it in words, on the page or at a terminal. */
export function offerOf(
  record: StoreRecord,
  { revision, outline, isRollback }: { revision: number; outline: Outline; isRollback?: boolean },
  language = DEFAULT_LANGUAGE,
): Omit<StoreOffer, 'clash'> {
  const { name, removed } = record;
  const plan = planFor(record, outline);
  const activating = removed ? 'shall_bring_back' : 'shall_activate';
  const question = say(language, isRollback ? 'shall_roll_back' : activating, { name, revision });
  return { revision, question, plan, pin: `${record.revision} to ${revision} #${digestOf(plan).slice(0, 12)}` };
}

/** An earlier version of Sayso kept only the data, so a Store that it removed has no revision. */
export function removedStores(records: StoreRecord[]): RemovedStore[] {
  return records
    .filter(({ latest, removed, bytes, version }) => latest === null && (removed || bytes > 0 || version > 0))
    .map(({ name, removed, removedOutline, bytes }) => {
      return { name, title: removedOutline?.title ?? name, revision: removed?.revision ?? null, bytes };
    });
}
