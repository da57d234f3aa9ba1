import { sql } from 'kysely';
import type { z } from 'zod';
import { eraseRecordsOf } from '#agent/undo/record';
import { json } from '#db/storable';
import { DEFAULT_LANGUAGE } from '#language/files';
import { messageOf, type Params, type ParsedParams, refuse, usageError } from '#protocol/index';
import { type Activation, prepareSwap, type Swap } from './activation.ts';
import { machineOf, persistently } from './calls.ts';
import { Clash } from './data/shelf.ts';
import { Overtaken } from './data/snapshot.ts';
import { load } from './jobs.ts';
import { offerOf, targetOf } from './offers.ts';
import { planFor } from './outline.ts';
import { type StoreChange, type StoreOffer, storePublicationSchema } from './protocol.ts';
import { type Head, lockHead, noSuchStore, readRecords, readRevision, standingOf } from './records.ts';
import type { Roster, StoreParts } from './roster.ts';
import { say } from './say.ts';
import type { Approval, Switch } from './types.ts';

/** Runs a change between two of that Store's calls, and resolves once the Store has started, if it had to. */
type BetweenCalls = <T>(name: string, change: () => Promise<T>) => Promise<T>;

export function createLifecycle(parts: StoreParts, roster: Roster, betweenCalls: BetweenCalls) {
  const { db, catalog } = parts;
  const headOf = (name: string): Promise<Head | undefined> =>
    db.selectFrom('stores').selectAll().where('name', '=', name).executeTakeFirst();

  const change = <T>(name: string, work: (head: Head | undefined) => Promise<T>): Promise<T> =>
    betweenCalls(name, () => persistently(roster, async () => work(await headOf(name))).finally(roster.refresh));

  /** A failed activation wrote nothing, so recovery is making sure that the old code still loads. */
  async function recover(name: string, language: string): Promise<string> {
    const member = roster.members().find((candidate) => candidate.name === name);
    if (!member) return say(language, 'nothing_changed');
    try {
      await load(machineOf(parts, member));
      return say(language, 'still_live', { revision: member.revision });
    } catch (error) {
      roster.setAside(member, messageOf(error));
      return say(language, 'not_recovered', { revision: member.revision, cause: messageOf(error) });
    }
  }

  const prepare = (activation: Activation, language: string): Promise<Swap> =>
    prepareSwap(parts, activation).catch(async (error: unknown) => {
      if (error instanceof Overtaken) throw error;
      const cause = messageOf(error).replace(/(?<![.?!])$/, '.');
      const { name } = activation;
      return refuse(`${say(language, 'not_activated', { name, cause })} ${await recover(name, language)}`);
    });

  function nowLive(name: string, revision: number, language: string, note = ''): StoreChange {
    const cause = roster.summaries().find((summary) => summary.name === name)?.cause;
    if (cause) refuse(`${say(language, 'set_aside', { name, revision })} ${cause}`);
    return { name, revision, say: say(language, 'live', { name, revision }) + note };
  }

  async function planSwitch(wanted: Switch) {
    const { name, isRollback } = wanted;
    const head = (await readRecords(db)).find((record) => record.name === name);
    if (!head) throw noSuchStore(name);
    if (head.removed && parts.isServer?.(name))
      refuse(`An MCP server is now called ${name}. Rename or remove it first.`);
    const target = { name, revision: targetOf(head, wanted) };
    const { program } = await readRevision(db, target, 'program');
    const { outline } = await readRevision(db, target, 'outline');
    return {
      activation: { ...target, program, head, isRollback },
      offer: offerOf(head, { ...target, outline, isRollback }),
    };
  }

  const offer = (wanted: Switch): Promise<StoreOffer> =>
    change(wanted.name, async () => {
      const { activation, offer } = await planSwitch(wanted);
      // Only running the migrations shows a clash. Any other failure is the activation's to report.
      const clash = await prepareSwap(parts, activation).then(
        () => null,
        (error: unknown) =>
          error instanceof Overtaken ? Promise.reject(error) : error instanceof Clash ? error.shown : null,
      );
      return { ...offer, clash };
    });

  async function switchTo({
    pin,
    prefer,
    language = DEFAULT_LANGUAGE,
    ...wanted
  }: Switch & Approval): Promise<StoreChange> {
    const { name } = wanted;
    const { revision, program, head } = await change(name, async () => {
      const { activation, offer } = await planSwitch(wanted);
      if (pin && pin !== offer.pin) refuse(`${name} has changed since you were asked, so nothing was done. Try again.`);
      const swap = await prepare({ ...activation, prefer }, language);
      await db.transaction().execute(async (tx) => {
        const locked = await lockHead(tx, name);
        await swap(tx, locked);
        if (!locked.removed) return;
        const back = { latest: locked.numbered, startsUp: locked.removed.startsUp, removed: null };
        await tx.updateTable('stores').set(back).where('name', '=', name).execute();
      });
      return activation;
    });
    const shelves = program.migrations < (head?.version ?? 0);
    const note = shelves ? ` ${say(language, 'it_does', { edit: say(language, 'edit_shelves') })}` : '';
    return nowLive(name, revision, language, note);
  }

  async function publish(publication: z.output<typeof storePublicationSchema>, language: string): Promise<StoreChange> {
    const { testId, replaces, approved, join, activate, prefer } = publication;
    const receipt = db.selectFrom('storeTests').where('id', '=', testId);
    const tested = await receipt.select(['store', 'outline', 'program']).executeTakeFirst();
    if (!tested) refuse('That is not the receipt of a test that passed here lately. Test the Store again.');
    const { store: name, outline, program } = tested;

    const revision = await change(name, async (head) => {
      const latest = head?.latest ?? null;
      if (latest !== replaces) {
        const found = latest === null ? 'has been removed' : `is at revision ${latest}`;
        refuse(
          `The Store ${name} ${found}, and this is ${replaces ? `an edit of revision ${replaces}` : 'no edit of it'}.`,
        );
      }
      const { newGrants } = planFor(standingOf(await readRecords(db), name), outline);
      const unapproved = newGrants.find((grant) => !approved.includes(grant));
      if (unapproved) refuse(`${name} needs your approval to ${unapproved}.`);
      if (activate && program.migrations < (head?.version ?? 0))
        refuse(`The data of ${name} has been migrated since this test. Test it again.`);

      const revision = (head?.numbered ?? 0) + 1;
      const swap = activate ? await prepare({ name, revision, program, head, prefer }, language) : undefined;
      const now = await catalog.see(program.application.edits, { anyRevision: true });
      const changed = Object.keys(now).find((task) => now[task] !== program.seen[task]);
      if (changed) refuse(`The task "${changed}" has changed since this edit of it was tested. Test ${name} again.`);

      await db.transaction().execute(async (tx) => {
        const locked = await lockHead(tx, name);
        if (locked.numbered !== revision - 1 || locked.activations !== (head?.activations ?? 0)) throw new Overtaken();
        const { rows } = await sql`
          insert into store_revisions (store, revision, test_id, digest, origin, outline, program, panel, files)
          select store, ${revision}, id, digest, origin, outline, program, panel, files from store_tests
          where id = ${testId} returning revision`.execute(tx);
        if (rows.length === 0) refuse(`The receipt is gone. Test ${name} again.`);
        const startsUp = join || locked.startsUp;
        // A rollback never goes back to what was there before a removal.
        const earlier = locked.removed ? [] : locked.earlier;
        await tx
          .updateTable('stores')
          .set({ latest: revision, numbered: revision, startsUp, earlier, removed: null })
          .where('name', '=', name)
          .execute();
        await swap?.(tx, { ...locked, earlier });
      });
      return revision;
    });
    return activate
      ? nowLive(name, revision, language)
      : { name, revision, say: `Revision ${revision} of ${name} is published.` };
  }

  return {
    /** The caller has the user's approval. */
    publish: (given: Params<'store.publish'> & Pick<Approval, 'language'>) =>
      publish(storePublicationSchema.parse(given), given.language ?? DEFAULT_LANGUAGE),
    /** What a switch would change. */
    offer,
    /** It also brings back a Store that was removed. */
    activate: switchTo,
    rollback: (name: string, approval?: Approval) => switchTo({ ...approval, name, isRollback: true }),
    join: ({ name, joins, parameters = {} }: ParsedParams<'store.join'>) =>
      change(name, async (head) => {
        if (!head?.latest) throw noSuchStore(name);
        const { revision, program } = await readRevision(db, { name, revision: head.revision ?? undefined }, 'program');
        for (const [key, value] of Object.entries(parameters)) {
          if (!Object.hasOwn(program.parameters, key)) {
            const known = Object.keys(program.parameters).join(', ') || 'none';
            throw usageError(`${name} has no parameter "${key}". Its parameters: ${known}.`);
          }
          const type = typeof program.parameters[key];
          if (type === 'string') parameters[key] = String(value);
          else if (typeof value !== type) throw usageError(`The parameter "${key}" is a ${type}.`);
        }
        const chosen = json({ ...head.parameters, ...parameters });
        await db.updateTable('stores').set({ startsUp: joins, parameters: chosen }).where('name', '=', name).execute();
        const once = joins && head.revision === null ? ', once it is activated' : '';
        return { name, revision, say: `${name} ${joins ? 'starts' : 'no longer starts'} with Sayso${once}.` };
      }),
    remove: ({ name, deleteData }: ParsedParams<'store.remove'>) =>
      change(name, async (head) => {
        if (!head || (head.latest === null && !deleteData)) throw noSuchStore(name);
        await db.transaction().execute(async (tx) => {
          const { stamp, activations, revision, latest, startsUp } = await lockHead(tx, name);
          if (latest !== head.latest) throw new Overtaken();
          await tx.deleteFrom('storeTests').where('store', '=', name).execute();
          if (deleteData) {
            await tx.deleteFrom('storeRevisions').where('store', '=', name).execute();
            await tx.deleteFrom('storeData').where('store', '=', name).execute();
            await eraseRecordsOf(tx, 'store_data', { store: name });
          }
          // Migrated data can be opened only by code that has its migrations, so the two are kept or deleted together.
          const rest = deleteData
            ? { removed: null, earlier: [], shelved: null, version: 0, kept: [0], bytes: 0, parameters: '{}' }
            : { removed: json({ revision: revision ?? latest, startsUp }) };
          await tx
            .updateTable('stores')
            .set({ latest: null, revision: null, startsUp: false, holdsSessions: false, ...rest })
            .set({ stamp: stamp + 1, activations: activations + 1 })
            .where('name', '=', name)
            .execute();
        });
        const kept = `Removed ${name}. Its code and data are kept, and activating it brings it back.`;
        return { say: deleteData ? `Removed ${name} and its data.` : kept };
      }),
  };
}
