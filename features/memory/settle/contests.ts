import { current, type Fact, type Session } from '../facts.ts';

const MAX_CONTESTS = 50;

/** Two facts that both stand, though the newer may have made the older untrue. While it is `unsettled`, no model has looked. */
export type Contest = { newer: Fact; older: Fact };

/** The latest contests, or those in which one of these facts takes part. */
export async function contestsAmong(scope: Session, ids?: string[]): Promise<Contest[]> {
  if (ids?.length === 0) return [];
  const marked = current(scope).where('newerThan', 'is not', null).orderBy('at', 'desc').limit(MAX_CONTESTS);
  const newers = await (ids
    ? marked.where((where) => where('id', 'in', ids).or('newerThan', 'in', ids))
    : marked
  ).execute();
  if (newers.length === 0) return [];
  const olders = await current(scope)
    .where(
      'id',
      'in',
      newers.map(({ newerThan }) => newerThan as string),
    )
    .execute();
  return newers.flatMap((newer) =>
    olders.filter(({ id }) => id === newer.newerThan).map((older) => ({ newer, older })),
  );
}
