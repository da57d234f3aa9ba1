import { locate, openConversation } from '#agent/conversations/conversations';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { type EffectiveSettings, type Handlers, type MethodsOf, refuse, usageError } from '#protocol/index';
import { readPlainly } from './draw/plain-statements.ts';
import { type Fact, moveFact, type NewFact, restoreFact, saveFact } from './facts.ts';
import type { Unwanted } from './forget/erase.ts';
import type { Forgetting } from './forget/forgetting.ts';
import { offerWithId } from './forget/offers.ts';
import { copiesOutOfReach } from './forget/out-of-reach.ts';
import { scrub } from './forget/scrub.ts';
import { findNode, linksOf, listNodes, nodesWithIds, type StoredNode } from './graph.ts';
import { type Held, recallHolding } from './holding.ts';
import { changeFact } from './profile/change.ts';
import { profileOf } from './profile/profile.ts';
import type { MemoryNode, protocol } from './protocol.ts';
import { lookUp, MAX_TOKENS_EACH } from './search.ts';
import { markSeen, unseenNotices } from './settle/notices.ts';
import { exportPage, exportTo } from './transfer/export.ts';
import { keyWords, MIN_TELLING_WORDS, sentencesOf, withoutFullStop } from './words.ts';

/** How many of a message's sentences are also looked for elsewhere when it is forgotten. */
const SOUGHT_SENTENCES = 20;

async function factOrHistoryAt(db: Db, { id, kind }: StoredNode): Promise<Fact> {
  const fact = await db.selectFrom('facts').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
  if (!fact) throw usageError(`That is a ${kind}. Only a fact or a preference can be changed.`);
  return fact;
}

/** The current fact or preference that a node is. */
async function factAt(db: Db, node: StoredNode): Promise<Fact> {
  const fact = await factOrHistoryAt(db, node);
  if (fact.endedAt) throw usageError(`That has been replaced by ${fact.replacedBy}. Change that one.`);
  return fact;
}

/** What forgetting a node takes: a person's or thing's facts, or a conversation's messages. */
async function unwantedAt(db: Db, { id, kind, sessionId, text }: StoredNode): Promise<Unwanted> {
  switch (kind) {
    case 'fact':
    case 'preference':
      return { sessionId, factIds: [id] };
    case 'person':
    case 'thing': {
      const links = await db.selectFrom('memoryLinks').select('fromId').where('toId', '=', id).execute();
      return { sessionId, factIds: links.map(({ fromId }) => fromId) };
    }
    case 'message': {
      const sought = sentencesOf(text).filter((one) => !/[?？]/.test(one) && keyWords(one).length >= MIN_TELLING_WORDS);
      const statements = [...readPlainly(text).statements, ...sought.slice(0, SOUGHT_SENTENCES)];
      return { sessionId, messageIds: [id], statements };
    }
    case 'conversation': {
      const messages = await db.selectFrom('messages').select('id').where('conversationId', '=', id).execute();
      return { sessionId, messageIds: messages.map((message) => message.id), conversationId: id };
    }
    default:
      throw usageError(`A ${kind} cannot be forgotten. Forget the message that it belongs to.`);
  }
}

const publicPart = ({ sessionId: _session, ...node }: StoredNode): MemoryNode => node;

async function saveEdited(db: Db, sessionId: string, draft: Omit<NewFact, 'origin'>): Promise<Fact> {
  const edited = { ...draft, text: withoutFullStop(draft.text), origin: 'edited' as const };
  return (await saveFact({ db, sessionId, now: new Date() }, edited)).fact;
}

export function memoryHandlers(
  host: Needs<'db' | 'home' | 'embedder' | 'events' | 'features' | 'running' | 'whenQuiet'> & {
    forgetting: Forgetting;
    onChanged(): void;
    /** Resolves once the latest facts have their topics. */
    sorted(): Promise<unknown>;
  },
  settings: () => EffectiveSettings,
): Handlers<MethodsOf<typeof protocol>> {
  const { db, forgetting, onChanged, sorted } = host;

  /** A new home has no session yet, and nothing in it. */
  async function sessionToRead(session?: string): Promise<string> {
    const { sessionId, toCreate } = await locate(db, { session });
    if (session && toCreate) throw usageError(`There is no session "${session}". \`sayso sessions\` lists them.`);
    return sessionId;
  }

  async function sessionToWrite(session?: string): Promise<string> {
    const { sessionId, toCreate } = await locate(db, { session });
    return toCreate ? (await openConversation(db, { session })).sessionId : sessionId;
  }

  async function change(work: (tx: Db) => Promise<Fact>) {
    const { id } = await db.transaction().execute(work);
    onChanged();
    return { memory: publicPart(await findNode(db, id)) };
  }

  return {
    'memory.list': async ({ session, ...filter }) => ({
      memories: (await listNodes(db, { sessionId: await sessionToRead(session), ...filter })).map(publicPart),
    }),
    async 'memory.profile'({ session }) {
      await sorted();
      const facts = await profileOf({ db, sessionId: await sessionToRead(session) });
      return {
        memories: (
          await nodesWithIds(
            db,
            facts.map(({ id }) => id),
          )
        ).map(publicPart),
      };
    },
    async 'memory.show'({ id }) {
      const node = await findNode(db, id);
      return { memory: publicPart(node), links: await linksOf(db, node.id) };
    },
    async 'memory.search'({ session, at, forModel, text, limit }) {
      const when = { now: at ? new Date(at) : undefined, timeZone: settings().timeZone };
      const query = { text, limit, ...when, sessionId: await sessionToRead(session) };
      const found: Held[] = forModel
        ? await recallHolding(host, { ...query, asked: [text], budgetTokens: limit * MAX_TOKENS_EACH })
        : await lookUp(host, query);
      return {
        found: found.slice(0, limit).map(({ outside: _outside, caveat, ...item }) => ({
          ...item,
          text: caveat ? `(${caveat}) ${item.text}` : item.text,
          at: item.at.toISOString(),
        })),
      };
    },
    async 'local.memory.import'({ session, path }, signal) {
      const where = { path, sessionId: await sessionToWrite(session), timeZone: settings().timeZone };
      const { importFile } = await import('./transfer/import.ts');
      // Between batches it waits for the turns that someone is waiting on.
      const whenIdle = async (): Promise<void> =>
        void (await Promise.all([host.whenQuiet(), ...[...host.running.values()].map((turn) => turn.released)]));
      return importFile(host, { ...where, signal, whenIdle, onProgress: host.events.progress }).finally(() => {
        onChanged();
        host.events.changed('conversations');
      });
    },
    'local.memory.export': async ({ session, path }, signal) =>
      exportTo(db, { path, sessionId: await sessionToRead(session), signal }),
    async 'local.memory.read'({ session, from }) {
      const { lines, next } = await exportPage(db, from ?? { sessionId: await sessionToRead(session), after: 0 });
      return { lines: lines.join(''), next };
    },
    async 'memory.add'({ session, text, ...how }) {
      const sessionId = await sessionToWrite(session);
      return change((tx) => saveEdited(tx, sessionId, { ...how, text }));
    },
    async 'memory.correct'({ id, text }) {
      const node = await findNode(db, id);
      const sessionId = node.sessionId ?? (await sessionToRead());
      return change(async (tx) => saveEdited(tx, sessionId, { text, replaces: [await factAt(tx, node)] }));
    },
    async 'memory.change'({ id, ...changes }) {
      await sorted();
      const node = await findNode(db, id);
      const sessionId = node.sessionId ?? (await sessionToRead());
      return change(async (tx) => changeFact({ db: tx, sessionId }, await factAt(tx, node), changes));
    },
    async 'memory.restore'({ id }) {
      const node = await findNode(db, id);
      const sessionId = node.sessionId ?? (await sessionToRead());
      return change(async (tx) => {
        const fact = await factOrHistoryAt(tx, node);
        if (!fact.endedAt) throw usageError('That has not been replaced.');
        return restoreFact({ db: tx, sessionId }, fact);
      });
    },
    async 'memory.notices'({ session, conversationId }) {
      const sessionId = conversationId
        ? (await locate(db, { session, conversationId })).sessionId
        : await sessionToRead(session);
      return { notices: await unseenNotices(db, sessionId) };
    },
    async 'memory.acknowledge'({ ids }) {
      await markSeen(db, ids);
      host.events.changed('memory');
      return {};
    },
    async 'memory.move'({ id, everywhere, session }) {
      const node = await findNode(db, id);
      const sessionId = everywhere ? null : await sessionToWrite(session ?? node.sharedFrom ?? undefined);
      return change(async (tx) => moveFact(tx, await factAt(tx, node), sessionId));
    },
    async 'memory.forget'({ id }) {
      const { again: _again, ...result } = await db.transaction().execute(async (tx) => {
        return forgetting.forget(tx, (await offerWithId(tx, id)) ?? (await unwantedAt(tx, await findNode(tx, id))));
      });
      forgetting.forgotten();
      if (host.running.size === 0) await forgetting.now();
      return result;
    },
    async 'memory.scrub'(_params, signal) {
      if ((await scrub(db, { signal })) === 'in-use') {
        refuse(
          'A long transaction on the Postgres server, such as a backup, still needs the old rows. Sayso rewrites the files once it ends.',
        );
      }
      for (const { copies } of host.features) await copies?.erase();
      return { outOfReach: await copiesOutOfReach(host) };
    },
  };
}
