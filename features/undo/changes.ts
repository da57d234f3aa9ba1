import { type RawBuilder, sql } from 'kysely';
import { fingerprint } from '#agent/gate/fingerprint';
import type { Needs, Scope, Tool, ToolCall } from '#agent/index';
import { isInMemory, MAX_RECORDS, type RecordState, UNDO_MS } from '#agent/undo/record';
import type { Db } from '#db/database';
import type { Receipt } from '#protocol/index';

export const UNDO_TOOL = 'undo';

/** Why a change cannot be undone. */
export type Obstacle = 'undone' | 'final' | 'uncertain' | 'too-large' | 'expired' | 'erased';

/** Something that the user had done: a receipt, or a record that has none. */
export interface Change extends Pick<Receipt, 'id' | 'turnId' | 'arguments' | 'say' | 'data'> {
  /** Empty without a receipt. */
  tool: string;
  /** Equal for the changes that one request made. */
  group: string;
  conversationId: string;
  /** The conversation that it took the user to. */
  movedTo: string | null;
  at: Date;
  /** Its words are outside text. */
  outside: boolean;
  isPartial: boolean;
  obstacle?: Obstacle;
  /** Set if it takes another tool's call to undo it. */
  inverse?: ToolCall;
}

interface Stored extends Omit<Change, 'obstacle' | 'inverse'> {
  status: Receipt['status'];
  state: RecordState | null;
  isMarked: boolean;
}

export type Sources = Needs<'features' | 'privateTexts'>;
export type Asker = Pick<Scope, 'conversationId' | 'now'> & Partial<Pick<Scope, 'turnId'>> & { db: Db };

/** The tools that code has, and whether each one's feature declares any table. */
function knownTools({ features }: Sources): Map<string, { tool: Tool; isWatched: boolean }> {
  const all = features.flatMap(
    ({ tools, undo }) => tools?.().map((tool) => ({ tool, isWatched: Boolean(undo) })) ?? [],
  );
  return new Map(all.map((known) => [known.tool.name, known]));
}

/** Newest first. A private conversation sees only its own, and no other sees a private one's. A talk-only device sees its own. */
async function readStored(
  { db, conversationId, turnId }: Asker,
  { which, withData }: { which: RawBuilder<unknown>; withData: string[] },
): Promise<Stored[]> {
  const { rows } = await sql<Stored>`
    select made.id, made.turn_id, tool, status, made.at, state_of.state, moved_to, t.conversation_id,
      case when tool = '' then made.id else coalesce(t.continues, t.id) end as "group",
      coalesce(x.say, state_of.say, '') as say, x.arguments, case when tool = any (${withData}::text[]) then x.data end as data,
      outside, is_partial is true as is_partial, exists (select from undo_marks where id = made.id) as is_marked
    from (
      select id, turn_id, tool, status, outside, started_at as at, position from receipts
      where effect = 'change' and status in ('succeeded', 'uncertain')
      union all select id, turn_id, '', 'succeeded', true, at, position from undo_records u
      where state in ('held', 'private') and not exists (select from receipts where id = u.id)
    ) made
    join turns t on t.id = made.turn_id join conversations c on c.id = t.conversation_id
    join conversations own on own.id = ${conversationId}
    left join undo_records state_of on state_of.id = made.id left join receipt_texts x on x.receipt_id = made.id
    where (${which})
      and (c.id = own.id or moved_to = own.id or c.session_id = own.session_id and not c.private and not own.private)
      and (own.device_id is null or c.device_id = own.device_id)
      and coalesce(t.continues, t.id) is distinct from (select coalesce(continues, id) from turns where id = ${turnId ?? null})
      and not exists (select from turns a where a.id = ${turnId ?? null} and a.conversation_id = c.id and a.seq < t.seq)
    order by t.created_at desc, t.seq desc, made.at desc, made.position desc limit ${MAX_RECORDS}`.execute(db);
  return rows;
}

function obstacleOf({ id, status, state, isMarked, at }: Stored, now: Date): Obstacle | undefined {
  if (isMarked) return 'undone';
  if (status === 'uncertain') return 'uncertain';
  if (state === null || state === 'unchanged') return 'final';
  if (state !== 'held' && state !== 'private') return state;
  const isGone = now.getTime() - at.getTime() > UNDO_MS || (state === 'private' && !isInMemory(id));
  return isGone ? 'expired' : undefined;
}

async function read(sources: Sources, asker: Asker, which: RawBuilder<unknown>): Promise<Change[]> {
  const tools = knownTools(sources);
  const withData = [UNDO_TOOL, ...[...tools.values()].flatMap(({ tool }) => (tool.inverse ? tool.name : []))];
  const stored = await readStored(asker, { which, withData });
  const later = new Set<string>();
  const changes = stored.flatMap((row): Change[] => {
    const { tool, isWatched } = tools.get(row.tool) ?? {};
    if (row.state === 'unchanged' && isWatched && !row.isPartial) return [];
    const { arguments: input, say, data } = sources.privateTexts.fillReceipt(row as Stored & Receipt);
    const inverse = row.status === 'succeeded' && input ? tool?.inverse?.({ arguments: input, data }) : undefined;
    const isTakenBack = inverse && later.has(fingerprint(inverse.tool, inverse.arguments));
    later.add(fingerprint(row.tool, input));
    const obstacle = isTakenBack ? 'undone' : inverse ? undefined : obstacleOf(row, asker.now);
    return [{ ...row, arguments: input, say, data, inverse, obstacle }];
  });
  // An edit of a workspace is a step towards its request's real change, if that made one.
  const isScratch = ({ tool, inverse }: Change): boolean => !inverse && tools.get(tool)?.tool.repeatable === true;
  const real = new Set(changes.filter((change) => !isScratch(change)).map(({ group }) => group));
  return changes.filter((change) => !isScratch(change) || !real.has(change.group));
}

const since = (now: Date): RawBuilder<boolean> => sql`made.at > ${new Date(now.getTime() - UNDO_MS)}`;

/** The last day's changes in the asker's session, newest first, but for those of the asker's own request and of any that passed it. */
export const changesInSession = (sources: Sources, asker: Asker): Promise<Change[]> =>
  read(sources, asker, since(asker.now));

/** Those that "that" may mean: the conversation's own, and the one that led here. A move away has been taken back. */
export const changesHere = (sources: Sources, asker: Asker): Promise<Change[]> =>
  read(sources, asker, sql`${since(asker.now)} and coalesce(moved_to, c.id) = own.id`);

export const changeWithId = (sources: Sources, asker: Asker, id: string): Promise<Change[]> =>
  read(sources, asker, sql`made.id = ${id}`);

/** The call that undoes one change. */
export const callFor = ({ id, inverse, obstacle }: Change): ToolCall =>
  inverse && !obstacle ? inverse : { tool: UNDO_TOOL, arguments: { id } };

/** The ids of a conversation's receipts that are undone, however long ago. */
export async function markedIn(db: Db, conversationId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from undo_marks join undo_records using (id)
    where turn_id in (select id from turns where conversation_id = ${conversationId})`.execute(db);
  return rows.map(({ id }) => id);
}
