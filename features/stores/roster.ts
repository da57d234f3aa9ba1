import type { Catalogs } from '#agent/tasks/catalogs';
import type { Db } from '#db/database';
import type { HostEvent } from '#protocol/index';
import { createQueue } from '#runtime/promises';
import type { World } from './callbacks.ts';
import { removedStores } from './offers.ts';
import { heldGrants } from './outline.ts';
import type { StoreSummary } from './protocol.ts';
import { type Member, readMembers, readRecords, readTested, type StoreRecord, type Tested } from './records.ts';
import type { Sandbox } from './sandbox/sandbox.ts';

/** What Stores need of their host. */
export interface StoreParts {
  db: Db;
  sandbox: Sandbox;
  world: World;
  catalog: Catalogs['applications'];
  emit(event: HostEvent): void;
  timeZone(): string;
  /** Whether an MCP server's tools begin with this name, and could be mistaken for a Store's. */
  isServer?(name: string): boolean;
}

/** This host's cache of the Stores' rows. It may be stale, so each call checks the database too. */
export type Roster = ReturnType<typeof createRoster>;

/** `onArrival` hears of each Store that becomes live, though not of a new revision of one that is. */
export function createRoster({ db, catalog, emit }: StoreParts, onArrival: (member: Member) => void) {
  const oneAtATime = createQueue();
  let records: StoreRecord[] = [];
  let tested: Tested[] = [];
  let members: Member[] = [];
  let bound = new Map<string, Member>();
  let activationsAtStart: Map<string, number> | undefined;
  const asides = new Map<string, { activations?: number; cause: string }>();

  function summaries(): StoreSummary[] {
    return records.flatMap((record) => {
      const { name, revision, latest, earlier, startsUp } = record;
      const outline = record.outline ?? record.latestOutline;
      if (latest === null || !outline) return [];
      const { title, description, hasPanel, functions } = outline;
      const cause = asides.get(name)?.cause;
      const state = cause ? 'set-aside' : bound.has(name) ? 'live' : 'published';
      const grants = record.outline ? heldGrants(record, outline.grants) : outline.grants;
      const numbers = { revision: revision ?? latest, latest, previous: earlier.at(-1) ?? null };
      return { name, ...numbers, title, description, state, cause, startsUp, hasPanel, grants, functions } as const;
    });
  }

  let announced: string | undefined;
  function settle(): void {
    const before = members;
    members = [...bound.values()].filter(({ name }) => !asides.has(name));
    catalog.join(members.map(({ program }) => program.application));
    for (const member of members) if (!before.some(({ name }) => name === member.name)) onArrival(member);
    const now = JSON.stringify([summaries(), removedStores(records)]);
    if (announced !== undefined && now !== announced) emit({ type: 'changed', what: 'stores' });
    announced = now;
  }

  async function refresh(): Promise<void> {
    const [read, receipts] = [await readRecords(db), await readTested(db)];
    activationsAtStart ??= new Map(read.map(({ name, activations }) => [name, activations]));
    const live = read.filter(
      ({ name, revision, startsUp, activations }) =>
        revision !== null && (startsUp || bound.has(name) || activations !== activationsAtStart?.get(name)),
    );
    const changed = live.filter(({ name, revision }) => bound.get(name)?.revision !== revision);
    const arrived = await readMembers(db, changed);
    const next = new Map<string, Member>();
    for (const { name, revision } of live) {
      const member = arrived.find((one) => one.name === name) ?? bound.get(name);
      if (member?.revision === revision) next.set(name, member);
    }
    for (const { name, activations } of read) if (asides.get(name)?.activations !== activations) asides.delete(name);
    [records, tested, bound] = [read, receipts, next];
    settle();
  }

  return {
    refresh: () => oneAtATime(refresh),
    records: () => records,
    tested: () => tested,
    /** Without those that are set aside. */
    members: () => members,
    summaries,
    /** Until it is activated again, or the host restarts. */
    setAside({ name, revision }: Member, cause: string) {
      const record = records.find((candidate) => candidate.name === name && candidate.revision === revision);
      if (record) asides.set(name, { activations: record.activations, cause });
      settle();
    },
  };
}
