import { messageOf, refuse } from '#protocol/index';
import { createQueue, deferred } from '#runtime/promises';
import { machineOf, type Transaction, transact } from './calls.ts';
import type { EndedTurn } from './guest/store.ts';
import { callJob, load } from './jobs.ts';
import { createLifecycle } from './lifecycle.ts';
import { removedStores } from './offers.ts';
import { type Member, noSuchStore, readRevision } from './records.ts';
import { createRoster, type StoreParts } from './roster.ts';
import type { Candidate, StoreCall } from './types.ts';

const MAX_WAITING_CALLS = 500;

/** The Stores of one host. Every refusal is a `SaysoError`. */
export type Stores = Awaited<ReturnType<typeof openStores>>;

/** Reads which Stores are live, so that their tasks and tools exist at once. It runs none of them. */
export async function openStores(parts: StoreParts) {
  const { db, sandbox } = parts;
  const lanes = new Map<string, { enqueue: ReturnType<typeof createQueue>; waiting: number }>();
  const starts = new Map<string, Promise<void>>();
  const allLoaded = deferred();
  const oneTestAtATime = createQueue();
  let closed = false;

  /** A Store does one thing at a time, so an activation falls between two calls and drops neither. */
  function inLane<T>(name: string, work: () => Promise<T>): Promise<T> {
    const lane = lanes.get(name) ?? { enqueue: createQueue(), waiting: 0 };
    lanes.set(name, lane);
    lane.waiting++;
    return lane.enqueue(() => allLoaded.promise.then(work)).finally(() => --lane.waiting === 0 && lanes.delete(name));
  }

  async function run(transaction: Transaction): Promise<unknown> {
    const { store } = transaction;
    if ((lanes.get(store)?.waiting ?? 0) >= MAX_WAITING_CALLS) {
      refuse(`${MAX_WAITING_CALLS} calls are waiting for the Store ${store}. Try again later.`);
    }
    return inLane(store, () => transact(parts, roster, transaction));
  }

  const setAside = (member: Member, doing: string) => (error: unknown) => {
    if (!closed) roster.setAside(member, `It failed to ${doing}: ${messageOf(error)}`);
  };

  function onArrival(member: Member): void {
    const { name, program } = member;
    if (!program.starts) return;
    async function start(): Promise<void> {
      if (!roster.members().some((live) => live.name === name)) return;
      const jobFor = () => ({ job: { kind: 'start' }, mayChange: true }) as const;
      await transact(parts, roster, { store: name, jobFor }).catch(setAside(member, 'start'));
    }
    starts.set(name, inLane(name, start));
  }

  const roster = createRoster(parts, onArrival);
  await roster.refresh();

  return {
    roster,
    ...createLifecycle(parts, roster, (name, change) => inLane(name, change).finally(() => starts.get(name))),
    list: roster.summaries,
    /** Those whose data is kept. */
    removed: () => removedStores(roster.records()),
    call: (call: StoreCall) => run({ ...call, jobFor: (program) => callJob(program, call) }),
    /** A Store that fails is a result, not an error. Tests take turns, since each needs two threads and could deadlock. */
    test: (candidate: Candidate, signal?: AbortSignal) =>
      oneTestAtATime(async () => {
        const { testStore } = await import('./testing/receipts.ts');
        return testStore(parts, candidate, signal).finally(roster.refresh);
      }),
    /** The live revision's built panel. */
    async panelOf(name: string) {
      const member = roster.members().find((candidate) => candidate.name === name);
      const found = member && (await readRevision(db, member, 'panel'));
      return found?.panel ? { revision: found.revision, script: found.panel } : undefined;
    },
    sourceOf: (name: string, revision?: number) => readRevision(db, { name, revision }, 'files'),
    async revisionsOf(name: string) {
      const rows = await db
        .selectFrom('storeRevisions')
        .select(['revision', 'digest', 'createdAt'])
        .where('store', '=', name)
        .orderBy('revision', 'desc')
        .execute();
      if (rows.length === 0) throw noSuchStore(name);
      return rows.map(({ createdAt, ...row }) => ({ ...row, at: createdAt.toISOString() }));
    },
    /** Loads every member of start-up, then starts each. Calls wait for it. */
    async start() {
      for (const member of roster.members()) await load(machineOf(parts, member)).catch(setAside(member, 'load'));
      allLoaded.resolve();
    },
    /** Resolves once each Store that is live has started or been set aside. */
    async started() {
      await allLoaded.promise;
      await Promise.all(starts.values());
    },
    /** Tells the Stores that watch turns. */
    async afterTurn(turn: EndedTurn) {
      const jobFor = () => ({ job: { kind: 'turn', turn }, mayChange: true }) as const;
      const watching = roster.members().filter(({ program }) => program.watches);
      // Bound to the revision, because the next one may lack the grant.
      await Promise.all(
        watching.map(({ name, revision }) =>
          run({ store: name, revision, conversationId: turn.conversationId, jobFor }),
        ),
      );
    },
    isBusy: () => lanes.size > 0,
    async close() {
      closed = true;
      allLoaded.resolve();
      await sandbox.close();
      await Promise.allSettled([...lanes.values()].map(({ enqueue }) => enqueue(async () => {})));
    },
  };
}
